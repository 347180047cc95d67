import { api, data } from '@/api/client'
import type { Comment } from '@/api/types'
import { keys } from '@/cache/keys'
import type { ListOptions } from '@/cache/pages'

export const commentsOn = (id: number): ListOptions<Comment> => ({
  queryKey: keys.comments(id),
  fetchPage: (cursor) =>
    data(api.GET('/blog/{id}/comments', { params: { path: { id }, query: { cursor, size: 50 } } })),
})

/** The API has no route for one comment. */
export async function commentExists(postId: number, id: number, after?: string): Promise<boolean> {
  const { list, cursor } = await commentsOn(postId).fetchPage(after)
  return list.some((comment) => comment.id === id) || (cursor !== undefined && commentExists(postId, id, cursor))
}
