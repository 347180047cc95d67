import type { InfiniteData } from '@tanstack/vue-query'
import { api, data } from '@/api/client'
import { failedWith, ignoring } from '@/api/failure'
import type { RankedPage, RankedPost } from '@/api/types'
import { useAction } from '@/cache/action'
import { outdateLater, queryClient, refreshScreen } from '@/cache/cache'
import { keys } from '@/cache/keys'
import { PAGE_SIZE, type ListOptions } from '@/cache/pages'
import { t } from '@/language/language'
import { notify } from '@/ui/notice'

export type RankedList = 'for-you' | 'trending'

export const listNamed = (name: unknown): RankedList => (name === 'trending' ? 'trending' : 'for-you')

/** A reload reads the same scroll again, so the reader keeps their place. Only a refresh of the screen ranks anew. */
export function rankedPosts(list: RankedList, city: string, readerId: number | undefined): ListOptions<RankedPost> {
  const queryKey = keys.ranked(list, city, readerId)
  const fetchAt = (cursor?: string) =>
    data(api.GET(`/feed/${list}`, { params: { query: { cursor, size: PAGE_SIZE, city: city || undefined } } }))
  return {
    queryKey,
    async fetchPage(cursor) {
      const first = queryClient.getQueryData<InfiniteData<RankedPage>>(queryKey)?.pages[0]
      try {
        return await fetchAt(cursor ?? (first?.list.length ? first.top : undefined))
      } catch (failure) {
        if (failedWith(failure, 'SCROLL_EXPIRED')) {
          notify(t('listRenewed'))
          void refreshScreen()
        }
        throw failure
      }
    },
  }
}

/** The lists are not reloaded at once, so that the card stays to offer an undo. */
export function useDismissal(blogId: number, done: (notInterested: boolean) => void) {
  return useAction({
    key: ['dismiss', blogId],
    async perform(notInterested: boolean) {
      const path = { blogId, notInterested }
      await api.PUT('/feed/not-interested/{blogId}/{notInterested}', { params: { path } }).catch(ignoring(404))
      await outdateLater(keys.rankedLists)
      return notInterested
    },
    outdates: [],
    done,
    loginReason: 'logInToDismiss',
    toggles: true,
  })
}
