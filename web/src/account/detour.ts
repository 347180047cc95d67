import { shallowRef } from 'vue'
import { useRouter, type RouteLocationNormalized } from 'vue-router'
import type { TextKey } from '@/language/language'

interface Detour {
  reason: TextKey
  carryOn?: () => void
  /** The user who began it, for whom alone it carries on. A guest's carries on for whoever logs in. */
  userId?: number
}

/** What the user was doing when they were sent to log in. It lasts until they leave the login page. */
export const detour = shallowRef<Detour>()

export const loginBefore = (route: RouteLocationNormalized) => ({ path: '/login', query: { next: route.fullPath } })

export function useLoginDetour() {
  const router = useRouter()
  return (reason: TextKey, carryOn?: () => void, userId?: number) => {
    detour.value = { reason, carryOn, userId }
    const route = router.currentRoute.value
    // The router itself leaves a page that is not for guests.
    if (!route.meta.access && route.path !== '/login') void router.push(loginBefore(route))
  }
}
