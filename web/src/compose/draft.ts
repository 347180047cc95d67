import { effectScope, type Ref } from 'vue'
import { session } from '@/account/session'
import { api, byId, data } from '@/api/client'
import { ApiFailure, failedWith } from '@/api/failure'
import type { NewPost } from '@/api/types'
import { changeKnown, lastPublished } from '@/post/posts'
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
  /** The post that is being edited, as it was loaded. */
  original?: NewPost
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

export function addImage(draftKey: string, path: string) {
  for (const { value: draft } of drafts.values()) {
    if (draft?.key === draftKey) draft.images.push(path)
  }
}

export const bodyOf = ({ title, content, images, shop }: Draft) => ({
  title,
  content,
  images: images.join(','),
  shopId: shop?.id ?? 0,
})

export const differsFrom = (draft: Draft, body?: NewPost) => JSON.stringify(body) !== JSON.stringify(bodyOf(draft))

/** Cuts the draft's tie to a post that an earlier attempt may have made. */
export function makeNew(draft: Draft) {
  Object.assign(draft, { key: randomId(), sent: undefined })
}

export async function saveChanges(id: number, draft: Draft) {
  const body = bodyOf(draft)
  await api.PUT('/blog/{id}', { ...byId(id), body })
  changeKnown(id, (post) => Object.assign(post, body))
}

/** An attempt whose answer was lost may have made the post. So it is repeated as it was, and later changes become an edit. */
export async function publish(draft: Draft): Promise<number> {
  const id = await send(draft)
  try {
    if (differsFrom(draft, draft.sent)) await saveChanges(id, draft)
  } catch (failure) {
    if (!(failure instanceof ApiFailure && failure.code === 'BLOG_NOT_FOUND')) throw failure
    makeNew(draft)
    return publish(draft)
  }
  lastPublished.value = bodyOf(draft)
  return id
}

async function send(draft: Draft) {
  const first = !draft.sent
  const body = (draft.sent ??= bodyOf(draft))
  try {
    return await data(api.POST('/blog', { body, headers: { 'Idempotency-Key': draft.key } }))
  } catch (failure) {
    // A 401 or a 429 says nothing about an earlier attempt.
    if (failedWith(failure, 400, 403, 404, 413) || (first && failedWith(failure, 401, 429))) draft.sent = undefined
    throw failure
  }
}
