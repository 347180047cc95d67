import { QueryClient, type QueryKey } from '@tanstack/vue-query'
import { watch } from 'vue'
import { session } from '@/account/session'

/** The one copy of server data. A page shows what is here at once, and asks the server again. */
export const queryClient = new QueryClient({
  defaultOptions: {
    // Offline, the default would hold a request back and send it later, when the user may no longer mean it.
    mutations: { networkMode: 'always' },
    // Back returns to the same place for as long as the page's data is kept.
    queries: { networkMode: 'always', refetchOnReconnect: true, retry: false, gcTime: 30 * 60_000, shallow: true },
  },
})

/** Reloads what is on screen under these keys, and leaves the rest to be reloaded when it is next shown. */
export async function outdate(...queryKeys: QueryKey[]) {
  // An answer that is on its way may be from before the change.
  await Promise.all(queryKeys.map((queryKey) => queryClient.cancelQueries({ queryKey })))
  await Promise.all(queryKeys.map((queryKey) => queryClient.invalidateQueries({ queryKey })))
}

/** Leaves the screen as it is, and has these reloaded when they are next shown. */
export const outdateLater = (queryKey: QueryKey) => queryClient.invalidateQueries({ queryKey, refetchType: 'none' })

/** Loads the screen afresh, with its lists cut back to their first page. */
export function refreshScreen() {
  scrollTo({ top: 0 })
  return queryClient.resetQueries({ type: 'active' })
}

// What a guest saw is public, and keeps their place while it is reloaded. What a user saw is for nobody else.
watch(
  () => session.value?.id,
  (_now, before) => {
    if (before === undefined) void outdateLater([])
    else queryClient.removeQueries()
  },
  { flush: 'sync' },
)
