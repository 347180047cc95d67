import { api } from '@/api/client'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'

/** A moderator's decision may change any post, list or profile. */
export const useDecision = <Input = void>(
  perform: (input: Input) => Promise<unknown>,
  more: { done?: () => void; showsError?: boolean } = {},
) => useAction<Input>({ perform, outdates: [keys.console, keys.posts, keys.postLists, keys.users], ...more })

export const setHidden = (
  target: string,
  hidden: boolean,
  body: { reason?: string; version?: number; reportsOnly?: boolean },
) => api.PUT('/admin/hidden/{target}/{hidden}', { params: { path: { target, hidden } }, body })

export const setBanned = (userId: number, banned: boolean, body: { reason?: string; until?: string } = {}) =>
  api.PUT('/admin/banned/{userId}/{banned}', { params: { path: { userId, banned } }, body })

export const setFeatured = (blogId: number, featured: boolean) =>
  api.PUT('/admin/featured/{blogId}/{featured}', { params: { path: { blogId, featured } } })
