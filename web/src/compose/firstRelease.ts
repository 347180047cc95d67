// Converts the drafts that the first release stored, which a device may still hold.
import type { Ref } from 'vue'
import type { NewPost } from '@/api/types'
import { same, useDraft } from '@/draft/drafts'
import type { Changes } from '@/draft/edit'
import type { Draft } from './draft'
import type { bodyOf, PostFields } from './fields'

interface OldDraft extends Omit<Draft, 'shopId'> {
  shop?: { id: number }
  /** What an attempt with no clear answer sent. */
  sent?: NewPost
  /** The post that was being edited, as it was loaded. */
  original?: ReturnType<typeof bodyOf>
}

const upgraded = ({ title, content, images, shop, key, sent }: OldDraft): Draft => ({
  title,
  content,
  images,
  shopId: shop?.id ?? 0,
  key,
  attempts: sent && [sent],
})

export function upgradeDraft(draft: Ref<Draft>) {
  if (draft.value.shopId === undefined) draft.value = upgraded(draft.value)
}

/** An edit was a whole copy of the post, stored under its id. Only the fields that differ become changes. */
export function upgradeEdit(postId: number, changes: Ref<Changes<PostFields>>) {
  const old = useDraft<OldDraft | null>(String(postId), null)
  if (!old.value?.original) return
  const { original } = old.value
  const from = { ...original, images: original.images.split(',').filter(Boolean) }
  const to = upgraded(old.value)
  const changed = (Object.keys(from) as (keyof typeof from)[]).filter((field) => !same(from[field], to[field]))
  changes.value = Object.fromEntries(changed.map((field) => [field, { from: from[field], to: to[field] }]))
  old.value = null
}
