import type { Post } from '@/api/types'

/** Where something stands with the moderators. Only its author and moderators are told. */
export type Standing = Pick<Post, 'state' | 'reason' | 'authorBanned'>

export const isOutOfSight = ({ state, authorBanned }: Standing) => (state ?? 'live') !== 'live' || authorBanned === true

export const REPORT_REASONS = {
  spam: 'reasonSpam',
  abuse: 'reasonAbuse',
  illegal: 'reasonIllegal',
  false: 'reasonFalse',
  other: 'reasonOther',
} as const

export type ReportReason = keyof typeof REPORT_REASONS
