import { queryOptions } from '@tanstack/vue-query'
import { api, byId, data } from '@/api/client'
import { isGone } from '@/api/failure'
import type { Post } from '@/api/types'
import { outdate } from '@/cache/cache'
import { keys } from '@/cache/keys'
import { PAGE_SIZE, pageOf, type ListOptions } from '@/cache/pages'

export const fetchPost = (id: number) => data(api.GET('/blog/{id}', byId(id)))

/** A post that turns out to be gone outdates the lists, so that Back does not return to its card. */
export const postQuery = (id: number) =>
  queryOptions({
    queryKey: keys.post(id),
    queryFn: () =>
      fetchPost(id).catch((failure: unknown) => {
        if (isGone(failure)) void outdate(keys.postLists)
        throw failure
      }),
  })

/** Each page goes on from the last post of the one before, so a deletion meanwhile skips nothing. */
export const postsOf = (owner: 'user' | 'shop', id: number): ListOptions<Post> => ({
  queryKey: keys.postsOf(owner, id),
  async fetchPage(cursor) {
    const query = { id, size: PAGE_SIZE, before: cursor ? Number(cursor) : undefined }
    const posts = await data(api.GET(`/blog/of/${owner}`, { params: { query } }))
    return pageOf(posts, posts.at(-1)?.id)
  },
})
