import { queryOptions } from '@tanstack/vue-query'
import { api, data } from '@/api/client'
import type { Shop, ShopOrder } from '@/api/types'
import { keys } from '@/cache/keys'
import { numbered, type ListOptions } from '@/cache/pages'
import { mapSettings, type Box } from '@/map/settings'
import { shopsMatching } from '@/search/queries'
import type { Position } from './position'

export const shopQuery = (id: number) =>
  queryOptions({
    queryKey: keys.shop(id),
    queryFn: () => data(api.GET('/shop/{id}', { params: { path: { id }, query: { datum: 'wgs84' } } })),
  })

export const citiesQuery = queryOptions({
  queryKey: keys.cities,
  queryFn: () => data(api.GET('/shop/cities', { params: { query: { datum: 'wgs84' } } })),
})

/** A plain list until something is typed. */
export const shopsToPick = (typed: string): ListOptions<Shop> =>
  typed
    ? shopsMatching(typed)
    : {
        queryKey: keys.shopSearch({}),
        fetchPage: numbered((query) => data(api.GET('/shop/of/name', { params: { query } }))),
      }

/** In the map's datum. A `typeId` of 0 stands for every type. */
export function shopsAround(
  search: Partial<Position> & { typeId: number; radius: number; sortBy: ShopOrder },
): ListOptions<Shop> {
  const query = { ...search, typeId: search.typeId || undefined, datum: mapSettings.datum }
  return {
    queryKey: keys.shopSearch(query),
    fetchPage: numbered((page) => data(api.GET('/shop/of/type', { params: { query: { ...query, ...page } } }))),
  }
}

/** The same in a box. */
export function shopsWithin(box: Box, typeId: number): ListOptions<Shop> {
  const query = { ...box, typeId: typeId || undefined, datum: mapSettings.datum }
  return {
    queryKey: keys.shopSearch(query),
    fetchPage: numbered((page) => data(api.GET('/shop/of/box', { params: { query: { ...query, ...page } } }))),
  }
}
