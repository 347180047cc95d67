import { watch } from 'vue'
import { createRouter, createWebHashHistory, START_LOCATION, type RouteLocationNormalized } from 'vue-router'
import { loginBefore } from '@/account/detour'
import { session } from '@/account/session'
import { expectView } from '@/api/views'
import { listNamed } from '@/feed/ranked'
import { t } from '@/language/language'
import { notify } from '@/ui/notice'
import { routes } from './routes'
import { isTab, places } from './tabs'
import { reloadAt } from './upgrade'

// An address that was typed in fires this event too, but with no state.
let isReturning = false
addEventListener('popstate', ({ state }) => (isReturning = state !== null))

export const router = createRouter({
  history: createWebHashHistory(),
  routes,
  // A page draws its cached data at once, so it is as tall as it was when this scrolls it.
  scrollBehavior: (to, from, saved) => to.path !== from.path && (saved ?? { top: places.get(to.path)?.top ?? 0 }),
})

export const countView = ({ meta, params, query }: RouteLocationNormalized) =>
  expectView(meta.view?.replace(':id', String(params.id)).replace(':list', listNamed(query.list)))

router.beforeEach((to, from) => {
  const leavesTab = isTab(from.path) && to.path !== from.path && from !== START_LOCATION
  if (leavesTab) places.set(from.path, { fullPath: from.fullPath, top: scrollY })
  if (!to.meta.access || session.value) return true
  // After Back the browser is already there, and a new entry on top would turn the next Back round too.
  return { ...loginBefore(to), replace: router.options.history.location === to.fullPath }
})

router.afterEach((to, from, failure) => {
  if (isReturning) expectView(undefined)
  else if (!failure && (to.path !== from.path || from === START_LOCATION)) countView(to)
  isReturning = false
})

// Only a page's script can fail to load. If that happens on the first page, reloading would never end.
router.onError((_error, to, from) => (from === START_LOCATION ? notify(t('failed')) : reloadAt(to.fullPath)))

watch(
  () => session.value?.id,
  async (userId, before) => {
    const route = router.currentRoute.value
    if (route.meta.access && userId === undefined) await router.replace(loginBefore(route))
    if (before !== undefined) places.clear()
  },
)
