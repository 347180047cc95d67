import { queryOptions } from '@tanstack/vue-query'
import { isMe, session } from '@/account/session'
import { api, byId, data } from '@/api/client'
import type { ListedUser } from '@/api/types'
import { outdate } from '@/cache/cache'
import { keys } from '@/cache/keys'
import { numbered, type ListOptions } from '@/cache/pages'

/** The server counts a user's posts and a shop's ratings from events, which take up to this long. */
const POST_COUNT_LAG_MS = 2500

/** A guest sees the name and the icon only. */
export async function fetchProfile(id: number) {
  const [user, info, following] = await Promise.all([
    data(api.GET('/user/{id}', byId(id))),
    session.value ? data(api.GET('/user/info/{id}', byId(id))) : undefined,
    session.value !== null && !isMe(id) && data(api.GET('/follow/or/not/{id}', byId(id))),
  ])
  return { ...user, info, following }
}

export type Profile = Awaited<ReturnType<typeof fetchProfile>>

export const profileQuery = (id: number) => queryOptions({ queryKey: keys.user(id), queryFn: () => fetchProfile(id) })

export function recountPosts(userId: number) {
  setTimeout(() => outdate(keys.user(userId), keys.shops), POST_COUNT_LAG_MS)
}

export type Relation = 'followers' | 'following' | 'common'

export const peopleOf = (id: number, relation: Relation): ListOptions<ListedUser> => ({
  queryKey: keys.people(id, relation),
  fetchPage:
    relation === 'common'
      ? numbered((query) => data(api.GET('/follow/common/{id}', { params: { path: { id }, query } })))
      : (cursor) =>
          data(api.GET(`/follow/${relation}/{id}`, { params: { path: { id }, query: { cursor, size: 30 } } })),
})
