import { skipToken, useQuery } from '@tanstack/vue-query'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import type { Position } from '@/shop/position'
import { computed } from 'vue'

/** A part of the map, in its datum. */
export interface Box {
  minX: number
  minY: number
  maxX: number
  maxY: number
}

/** The gateway writes these into the page. With no tiles, the map contacts nobody. */
export const mapSettings = {
  tiles: '',
  credit: '',
  datum: 'wgs84',
  ...(JSON.parse(document.querySelector<HTMLMetaElement>('meta[name=map]')?.content ?? '{}') as object),
}

export const convert = ({ x, y }: Position, from: string, to: string) =>
  from === to
    ? Promise.resolve({ x, y })
    : data(api.GET('/shop/datum/convert', { params: { query: { x, y, from, to } } }))

/** Where the map must draw a position, once there is one. */
export function useOnMap(position: () => Position | undefined) {
  return useQuery(
    computed(() => {
      const at = position()
      return {
        queryKey: keys.point({ x: at?.x, y: at?.y }),
        queryFn: at ? () => convert(at, 'wgs84', mapSettings.datum) : skipToken,
        staleTime: Infinity,
      }
    }),
  )
}
