import { api, data } from '@/api/client'
import type { Comment } from '@/api/types'
import { keys } from '@/cache/keys'
import type { ListOptions } from '@/cache/pages'

/** With `from`, the list begins at that comment. */
export const commentsOn = (id: number, from?: number): ListOptions<Comment> => ({
  queryKey: keys.comments(id, from),
  fetchPage: (cursor) =>
    data(api.GET('/blog/{id}/comments', { params: { path: { id }, query: { cursor, from, size: 50 } } })),
})

/** The API has no route for one comment. */
export async function commentExists(postId: number, id: number, after?: string): Promise<boolean> {
  const { list, cursor } = await commentsOn(postId).fetchPage(after)
  return list.some((comment) => comment.id === id) || (cursor !== undefined && commentExists(postId, id, cursor))
}
