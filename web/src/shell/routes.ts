import { defineAsyncComponent, h } from 'vue'
import type { RouteLocationNormalized, RouteMeta, RouteRecordRaw, RouteRecordSingleView } from 'vue-router'
import LoginPage from '@/account/LoginPage.vue'
import { session } from '@/account/session'
import ComposePage from '@/compose/ComposePage.vue'
import DiscoverPage from '@/feed/DiscoverPage.vue'
import FollowingPage from '@/feed/FollowingPage.vue'
import type { TextKey } from '@/language/language'
import PostPage from '@/post/PostPage.vue'
import ProfilePage from '@/profile/ProfilePage.vue'
import NotFoundPage from './NotFoundPage.vue'
import { reloadAt } from './upgrade'

declare module 'vue-router' {
  interface RouteMeta {
    title?: TextKey
    /** Absent for a page that a guest may open. */
    access?: 'user' | 'moderator' | 'admin'
    /** The API path whose request counts as a view when a person opens the page. `:id` and `:list` are the page's own. */
    view?: string
  }
}

// The router would load a lazy page even for a user whom the shell then refuses. This one loads when it is drawn.
const LazyConsole = defineAsyncComponent({
  loader: () => import('@/console/ConsolePage.vue'),
  onError: () => void reloadAt(location.hash.slice(1)),
})
const ConsolePage = { render: () => h(LazyConsole) }
const EditPostPage = () => import('@/compose/EditPostPage.vue')
const EditProfilePage = () => import('@/profile/EditProfilePage.vue')
const ImportPage = () => import('@/importing/ImportPage.vue')
const MessagesPage = () => import('@/messages/MessagesPage.vue')
const NearbyPage = () => import('@/shop/NearbyPage.vue')
const SearchPage = () => import('@/search/SearchPage.vue')
const ShopPage = () => import('@/shop/ShopPage.vue')
const NumbersPage = () => import('@/stats/NumbersPage.vue')
const PostNumbersPage = () => import('@/stats/PostNumbersPage.vue')
const AvoidedPage = () => import('@/settings/AvoidedPage.vue')
const DeletionPage = () => import('@/settings/DeletionPage.vue')
const PhonePage = () => import('@/settings/PhonePage.vue')
const SettingsPage = () => import('@/settings/SettingsPage.vue')
const SignInPage = () => import('@/signin/SignInPage.vue')

type Props = (route: RouteLocationNormalized) => Record<string, unknown>
const id: Props = ({ params }) => ({ id: Number(params.id) })
const myId: Props = () => ({ id: session.value?.id })
const shopScope: Props = ({ params }) => ({ scope: `shop:${String(params.id)}` })
const siteScope: Props = () => ({ scope: 'site' })

function page(path: string, component: RouteRecordSingleView['component'], meta: RouteMeta, props?: Props) {
  return { path, component, meta, props }
}

export const routes: RouteRecordRaw[] = [
  page('/', DiscoverPage, { title: 'discover', view: '/feed/:list' }),
  page('/login', LoginPage, { title: 'logIn' }),
  page('/nearby', NearbyPage, { title: 'nearby', view: '/shop/of/type' }),
  page('/search', SearchPage, { title: 'search' }),
  page('/posts/:id(\\d+)', PostPage, { title: 'post', view: '/blog/:id' }, id),
  page('/shops/:id(\\d+)', ShopPage, { title: 'shop', view: '/shop/:id' }, id),
  page('/users/:id(\\d+)', ProfilePage, { title: 'profile' }, id),
  page('/following', FollowingPage, { title: 'following', access: 'user', view: '/blog/of/follow' }),
  page('/compose', ComposePage, { title: 'newPost', access: 'user' }),
  page('/posts/:id(\\d+)/edit', EditPostPage, { title: 'editPost', access: 'user' }, id),
  page('/posts/:id(\\d+)/numbers', PostNumbersPage, { title: 'postNumbers', access: 'user' }, id),
  page('/messages', MessagesPage, { title: 'messages', access: 'user' }),
  page('/me', ProfilePage, { title: 'me', access: 'user' }, myId),
  page('/me/edit', EditProfilePage, { title: 'editProfile', access: 'user' }, myId),
  page('/me/settings', SettingsPage, { title: 'settings', access: 'user' }),
  page('/me/blocked', AvoidedPage, { title: 'blocked', access: 'user' }, () => ({ kind: 'blocked' })),
  page('/me/muted', AvoidedPage, { title: 'muted', access: 'user' }, () => ({ kind: 'muted' })),
  page('/me/phone', PhonePage, { title: 'changePhone', access: 'user' }),
  page('/me/deletion', DeletionPage, { title: 'deleteAccount', access: 'user' }),
  page('/sign-in', SignInPage, { title: 'signIn', access: 'user' }),
  page('/shops/:id(\\d+)/numbers', NumbersPage, { title: 'shopNumbers', access: 'admin' }, shopScope),
  page('/numbers', NumbersPage, { title: 'siteNumbers', access: 'admin' }, siteScope),
  page('/import', ImportPage, { title: 'importShops', access: 'admin' }),
  page('/console/:section(queue|posts|comments|users|featured)?', ConsolePage, {
    title: 'console',
    access: 'moderator',
  }),
  page('/console/:section(users)/:subject(\\d+)', ConsolePage, { title: 'console', access: 'moderator' }),
  page('/console/:section(shops|types|words|log|figures)', ConsolePage, { title: 'console', access: 'admin' }),
  page('/console/:section(shops)/:subject(\\d+|new)', ConsolePage, { title: 'console', access: 'admin' }),
  page('/console/:section(history)/:subject', ConsolePage, { title: 'console', access: 'admin' }),
  page('/:unknown(.*)', NotFoundPage, { title: 'notFound' }),
]
