import type { InfiniteData } from '@tanstack/vue-query'
import { api, byId, data } from '@/api/client'
import { ignoring } from '@/api/failure'
import type { Post } from '@/api/types'
import { useAction } from '@/cache/action'
import { outdate, outdateLater, queryClient } from '@/cache/cache'
import { keys } from '@/cache/keys'
import type { Page } from '@/cache/pages'
import { recountPosts } from '@/profile/queries'

export function useLike(id: number) {
  return useAction({
    key: ['like', id],
    async perform(isLike: boolean) {
      const like = api.PUT('/blog/like/{id}/{isLike}', { params: { path: { id, isLike } } })
      const state = await data(like)
        .catch(ignoring(404))
        .catch((failure: unknown) => {
          // Only the answer may have been lost.
          void outdate(keys.postLists)
          throw failure
        })
      if (state) showLike(id, state)
      // A page that is on its way would overwrite the new state.
      if (!state || queryClient.isFetching({ queryKey: keys.postLists })) await outdate(keys.postLists)
      else await outdateLater(keys.postLists)
    },
    outdates: [keys.post(id)],
    loginReason: 'logInToLike',
    toggles: true,
  })
}

/** Written into the cache, because reloading a long list costs a request for each page. */
function showLike(id: number, state: Pick<Post, 'isLike' | 'liked'>) {
  const withState = (post: Post) => (post.id === id ? { ...post, ...state } : post)
  queryClient.setQueryData<Post>(keys.post(id), (old) => old && withState(old))
  queryClient.setQueriesData<InfiniteData<Page<Post>>>(
    { queryKey: keys.postLists },
    (old) => old && { ...old, pages: old.pages.map((page) => ({ ...page, list: page.list.map(withState) })) },
  )
}

export function useDeletePost({ id, userId }: Post, done: () => void) {
  return useAction({
    key: ['deletePost', id],
    perform: () => api.DELETE('/blog/{id}', byId(id)).catch(ignoring(404)),
    outdates: [keys.post(id), keys.postLists],
    done() {
      recountPosts(userId)
      done()
    },
    loginReason: 'logInToDelete',
  })
}
