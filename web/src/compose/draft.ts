import type { NewPost } from '@/api/types'
import { useDraft } from '@/draft/drafts'
import type { PostFields } from './fields'

export interface Draft extends PostFields {
  /** The Idempotency-Key of every attempt, so that at most one of them makes a post. */
  key?: string
  /** What was sent in the attempts that got no clear answer. */
  attempts?: NewPost[]
}

/** As the first release stored it, which a device may still hold. */
interface FirstReleaseDraft extends Omit<Draft, 'shopId'> {
  shop?: { id: number }
  sent?: NewPost
}

export const emptyDraft = (): Draft => ({ title: '', content: '', images: [], shopId: 0 })

const upgraded = ({ shop, sent, ...rest }: FirstReleaseDraft): Draft => ({
  ...rest,
  shopId: shop?.id ?? 0,
  attempts: sent && [sent],
})

export function useNewPostDraft() {
  const draft = useDraft('new', emptyDraft())
  if (draft.value.shopId === undefined) draft.value = upgraded(draft.value)
  return draft
}
