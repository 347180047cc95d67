import { useInfiniteQuery, type QueryKey } from '@tanstack/vue-query'
import { computed, reactive } from 'vue'

export const PAGE_SIZE = 12

/** Reloading a list costs a request for each page, so a longer one is trusted for a while unless it is outdated. */
const LONG_LIST_FRESH_MS = 30_000

/** The last page has no cursor. */
export interface Page<T> {
  list: T[]
  cursor?: string
  /** In a search, the parts of the items that matched. */
  marks?: string[]
}

type FetchPage<T> = (cursor?: string) => Promise<Page<T>>

export interface ListOptions<T> {
  queryKey: QueryKey
  fetchPage: FetchPage<T>
  enabled?: boolean
}

/** An infinite query, with its pages joined in `items`. */
export function usePages<T extends { id: number }>(options: () => ListOptions<T>) {
  const query = useInfiniteQuery(
    computed(() => {
      const { queryKey, fetchPage, enabled } = options()
      return {
        queryKey,
        enabled,
        queryFn: ({ pageParam }: { pageParam: string }) => fetchPage(pageParam || undefined),
        initialPageParam: '',
        getNextPageParam: (page: Page<T>) => page.cursor,
        staleTime: ({ state }: { state: { data?: { pages: unknown[] } } }) =>
          (state.data?.pages.length ?? 0) > 1 ? LONG_LIST_FRESH_MS : 0,
      }
    }),
  )
  // Numbered pages shift as items are added and ranked, so an item can come twice.
  const items = computed(() => {
    const all = query.data.value?.pages.flatMap((page) => page.list) ?? []
    return [...new Map(all.map((item) => [item.id, item])).values()]
  })
  /** How many items there are, known once the last page is loaded. */
  const total = computed(() => (query.data.value && !query.hasNextPage.value ? items.value.length : undefined))
  const marks = computed(() => query.data.value?.pages.flatMap((page) => page.marks ?? []) ?? [])
  return reactive({ ...query, items, total, marks })
}

export type Pages<T extends { id: number }> = ReturnType<typeof usePages<T>>

/** A page that is not full is the last. */
export const pageOf = <T>(list: T[], next: string | number | undefined): Page<T> => ({
  list,
  cursor: list.length < PAGE_SIZE ? undefined : String(next),
})

/** Adapts a route that takes only a page number. */
export const numbered =
  <T>(fetchList: (page: { current: number; size: number }) => Promise<T[]>): FetchPage<T> =>
  async (cursor = '1') =>
    pageOf(await fetchList({ current: Number(cursor), size: PAGE_SIZE }), Number(cursor) + 1)
