import { shallowReactive } from 'vue'
import { messageOf } from '@/api/failure'

/** The last page has no cursor. */
type FetchPage<T> = (cursor?: string) => Promise<{ list: T[]; cursor?: string }>

export interface Pages<T> {
  items: T[]
  loading: boolean
  finished: boolean
  error: string
  more(): Promise<void>
  restart(): Promise<void>
}

export function usePages<T extends { id: number }>(fetchPage: FetchPage<T>): Pages<T> {
  let cursor: string | undefined
  let run = 0

  const pages: Pages<T> = shallowReactive({ items: [], loading: false, finished: false, error: '', more, restart })

  async function more() {
    if (pages.loading || pages.finished) return
    const mine = run
    Object.assign(pages, { loading: true, error: '' })
    try {
      const page = await fetchPage(cursor)
      if (mine !== run) return
      // Numbered pages shift as posts are added and liked, so an item can come twice.
      const seen = new Set(pages.items.map((item) => item.id))
      pages.items = [...pages.items, ...page.list.filter((item) => !seen.has(item.id))]
      cursor = page.cursor
      pages.finished = !cursor
    } catch (failure) {
      if (mine === run) pages.error = messageOf(failure)
    } finally {
      if (mine === run) pages.loading = false
    }
  }

  function restart() {
    run++
    cursor = undefined
    Object.assign(pages, { items: [], loading: false, finished: false })
    return more()
  }

  void more()
  return pages
}

const size = 12

export type FetchNumbered<T> = (page: { current: number; size: number }) => T

/** Adapts a route that takes a page number. Removing an item moves the later ones up, so it then steps back. */
export function numbered<T>(fetchList: FetchNumbered<Promise<T[]>>, removals = () => 0): FetchPage<T> {
  let removedBefore = removals()
  return async (cursor = '1') => {
    const removed = removals()
    const current = Math.max(1, Number(cursor) - Math.ceil((removed - removedBefore) / size))
    const list = await fetchList({ current, size })
    removedBefore = removed
    return { list, cursor: list.length < size ? undefined : String(current + 1) }
  }
}
