import { session } from '@/account/session'
import { stored } from '@/ui/storage'

/** Drafts belong to a user, so they wait out the end of a session and stay hidden from the next one. */
export const draftName = (subject: string) => `draft.${session.value?.id}.${subject}`

export const useDraft = <T>(subject: string, empty: T) => stored(draftName(subject), empty)

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)
