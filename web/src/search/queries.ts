import { api, data } from '@/api/client'
import type { ListedUser, Post, Shop } from '@/api/types'
import { keys } from '@/cache/keys'
import { PAGE_SIZE, type ListOptions } from '@/cache/pages'
import { city, origin } from '@/shop/position'

export type PostOrder = 'relevance' | 'newest'

const page = (cursor?: string) => ({ cursor, size: PAGE_SIZE })

/** Nearest first, once the user has a position. `inCity` keeps to the city that they chose. */
export function shopsMatching(q: string, inCity = false): ListOptions<Shop> {
  const search = { q, ...origin.value, city: (inCity && city.value) || undefined, datum: 'wgs84' }
  return {
    queryKey: keys.shopSearch(search),
    fetchPage: (cursor) => data(api.GET('/search/shops', { params: { query: { ...search, ...page(cursor) } } })),
  }
}

export const postsMatching = (q: string, sortBy: PostOrder): ListOptions<Post> => ({
  queryKey: keys.postSearch({ q, sortBy }),
  fetchPage: (cursor) => data(api.GET('/search/posts', { params: { query: { q, sortBy, ...page(cursor) } } })),
})

export const peopleMatching = (q: string): ListOptions<ListedUser> => ({
  queryKey: keys.userSearch(q),
  fetchPage: (cursor) => data(api.GET('/search/users', { params: { query: { q, ...page(cursor) } } })),
})
