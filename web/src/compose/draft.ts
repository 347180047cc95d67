import type { NewPost } from '@/api/types'
import type { PostFields } from './fields'

export interface Draft extends PostFields {
  /** The Idempotency-Key of every attempt, so that at most one of them makes a post. */
  key?: string
  /** What was sent in the attempts that got no clear answer. */
  attempts?: NewPost[]
}

export const emptyDraft = (): Draft => ({ title: '', content: '', images: [], shopId: 0 })
