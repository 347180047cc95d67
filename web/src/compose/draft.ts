import { effectScope, type Ref } from 'vue'
import { session } from '@/account/session'
import { api, byId, data } from '@/api/client'
import { ApiFailure } from '@/api/failure'
import type { NewPost } from '@/api/types'
import { changeKnown } from '@/post/posts'
import { randomId, stored } from '@/ui/storage'

export interface Draft {
  title: string
  content: string
  images: string[]
  shop?: { id: number; name: string }
  /** The Idempotency-Key, which lasts as long as the draft. */
  key: string
  /** What an attempt with no clear answer sent. */
  sent?: NewPost
}

export const emptyDraft = (): Draft => ({ title: '', content: '', images: [], key: randomId() })

const drafts = new Map<string, Ref<Draft | null>>()

/** One for each user and name, shared by every open page, so that Back never shows a draft that was published. */
export function useDraft(name: string) {
  const key = `draft.${session.value?.id}.${name}`
  const draft = drafts.get(key) ?? (effectScope(true).run(() => stored(key, null)) as Ref<Draft | null>)
  drafts.set(key, draft)
  return draft
}

const bodyOf = ({ title, content, images, shop }: Draft) => ({
  title,
  content,
  images: images.join(','),
  shopId: shop?.id ?? 0,
})

export async function saveChanges(id: number, draft: Draft) {
  const body = bodyOf(draft)
  await api.PUT('/blog/{id}', { ...byId(id), body })
  changeKnown(id, (post) => Object.assign(post, body))
}

/** An attempt whose answer was lost may have made the post. So it is repeated as it was, and later changes become an edit. */
export async function publish(draft: Draft) {
  const body = (draft.sent ??= bodyOf(draft))
  const id = await data(api.POST('/blog', { body, headers: { 'Idempotency-Key': draft.key } })).catch(
    (failure: unknown) => {
      if (failure instanceof ApiFailure && [400, 403, 404, 413].includes(failure.status)) draft.sent = undefined
      throw failure
    },
  )
  if (JSON.stringify(body) !== JSON.stringify(bodyOf(draft))) await saveChanges(id, draft)
  return id
}
