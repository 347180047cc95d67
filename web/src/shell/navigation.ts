import { useRouter } from 'vue-router'
import { session } from '@/account/session'

export function useNavigation() {
  const router = useRouter()
  return {
    /** A page that was opened directly has nothing to go back to. */
    backOr(path: string) {
      if (router.options.history.state.back) router.back()
      else void router.replace(path)
    },
    /** Waits for the work and then leaves, unless the user has gone elsewhere meanwhile. */
    leaveAfter: async <T>(work: Promise<T>, leave: (result: T) => unknown) => {
      const here = router.currentRoute.value.fullPath
      const result = await work
      if (router.currentRoute.value.fullPath === here) await leave(result)
    },
    /** Sends a guest to log in, and then back here. */
    requireLogin() {
      if (!session.value) void router.push({ path: '/login', query: { next: router.currentRoute.value.fullPath } })
      return session.value !== null
    },
  }
}
