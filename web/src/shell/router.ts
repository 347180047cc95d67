import { ref, watch, type Component } from 'vue'
import { createRouter, createWebHashHistory, type RouteLocationNormalized, type RouteRecordRaw } from 'vue-router'
import LoginPage from '@/account/LoginPage.vue'
import { session } from '@/account/session'
import ComposePage from '@/compose/ComposePage.vue'
import EditPostPage from '@/compose/EditPostPage.vue'
import DiscoverPage from '@/feed/DiscoverPage.vue'
import FollowingPage from '@/feed/FollowingPage.vue'
import type { TextKey } from '@/language/language'
import PostPage from '@/post/PostPage.vue'
import EditProfilePage from '@/profile/EditProfilePage.vue'
import ProfilePage from '@/profile/ProfilePage.vue'
import ImportPage from '@/shop/ImportPage.vue'
import NearbyPage from '@/shop/NearbyPage.vue'
import ShopPage from '@/shop/ShopPage.vue'
import SignInPage from '@/signin/SignInPage.vue'
import NumbersPage from '@/stats/NumbersPage.vue'
import { randomId } from '@/ui/storage'
import NotFoundPage from './NotFoundPage.vue'

declare module 'vue-router' {
  interface RouteMeta {
    title?: TextKey
    needsLogin?: boolean
  }
}

type Props = (route: RouteLocationNormalized) => Record<string, unknown>
const id: Props = ({ params }) => ({ id: Number(params.id) })
const scope =
  (kind: string): Props =>
  ({ params }) => ({ scope: `${kind}:${String(params.id)}` })

function open(path: string, component: Component, title: TextKey, props?: Props): RouteRecordRaw {
  return { path, component, props, meta: { title } }
}

function guarded(path: string, component: Component, title: TextKey, props?: Props): RouteRecordRaw {
  return { path, component, props, meta: { title, needsLogin: true } }
}

// No page loads lazily, so a tab left open over an upgrade never asks for a script that is gone.
export const router = createRouter({
  history: createWebHashHistory(),
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
  routes: [
    open('/', DiscoverPage, 'discover'),
    open('/login', LoginPage, 'logIn'),
    open('/nearby', NearbyPage, 'nearby'),
    open('/posts/:id(\\d+)', PostPage, 'post', id),
    open('/shops/:id(\\d+)', ShopPage, 'shop', id),
    open('/users/:id(\\d+)', ProfilePage, 'profile', id),
    guarded('/following', FollowingPage, 'following'),
    guarded('/compose', ComposePage, 'newPost'),
    guarded('/posts/:id(\\d+)/edit', EditPostPage, 'editPost', id),
    guarded('/posts/:id(\\d+)/numbers', NumbersPage, 'postNumbers', scope('blog')),
    guarded('/shops/:id(\\d+)/numbers', NumbersPage, 'shopNumbers', scope('shop')),
    guarded('/me', ProfilePage, 'me', () => ({ id: session.value?.id })),
    guarded('/me/edit', EditProfilePage, 'editProfile'),
    guarded('/sign-in', SignInPage, 'signIn'),
    guarded('/numbers', NumbersPage, 'siteNumbers', () => ({ scope: 'site' })),
    guarded('/import', ImportPage, 'importShops'),
    open('/:unknown(.*)', NotFoundPage, 'notFound'),
  ],
})

const loginBefore = (route: RouteLocationNormalized) => ({ path: '/login', query: { next: route.fullPath } })

router.beforeEach((to) => {
  if (!to.meta.needsLogin || session.value) return true
  // After Back the browser is already there, and a new entry on top would turn the next Back round too.
  return { ...loginBefore(to), replace: router.options.history.location === to.fullPath }
})

watch(session, () => {
  const route = router.currentRoute.value
  if (route.meta.needsLogin && !session.value) void router.replace(loginBefore(route))
})

/** Names the history entry. Back finds the page that it left, with its loaded items, and a link opens a fresh one. */
export const entry = ref('')

router.afterEach(() => {
  const state = history.state as { entry?: string } | null
  entry.value = state?.entry ?? randomId()
  history.replaceState({ ...state, entry: entry.value }, '')
})
