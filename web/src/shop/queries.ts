import { queryOptions } from '@tanstack/vue-query'
import { api, byId, data } from '@/api/client'
import type { Shop, ShopOrder } from '@/api/types'
import { keys } from '@/cache/keys'
import { numbered, type ListOptions } from '@/cache/pages'
import type { Position } from './position'

export const shopQuery = (id: number) =>
  queryOptions({ queryKey: keys.shop(id), queryFn: () => data(api.GET('/shop/{id}', byId(id))) })

export const shopsNamed = (name: string): ListOptions<Shop> => ({
  queryKey: keys.shopSearch({ name }),
  fetchPage: numbered((page) => data(api.GET('/shop/of/name', { params: { query: { name, ...page } } }))),
})

/** A `typeId` of 0 stands for every type. */
export function shopsAround(
  search: Position & { typeId: number; radius: number; sortBy: ShopOrder },
): ListOptions<Shop> {
  const query = { ...search, typeId: search.typeId || undefined, datum: 'wgs84' }
  return {
    queryKey: keys.shopSearch(query),
    fetchPage: numbered((page) => data(api.GET('/shop/of/type', { params: { query: { ...query, ...page } } }))),
  }
}
