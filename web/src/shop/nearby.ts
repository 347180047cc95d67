import { ref, watch } from 'vue'
import type { ShopOrder } from '@/api/types'
import type { Box } from '@/map/settings'
import { stored } from '@/ui/storage'
import { origin } from './position'

export const filter = stored('nearby', { typeId: 0, radius: 5000, sortBy: 'distance' as ShopOrder })

/** The part of the map that is searched in place of the radius. It lasts through a visit to a shop, until the position changes. */
export const area = ref<Box>()
watch(origin, () => (area.value = undefined))

/** Whether this visit has asked the device where it is. */
export const hasLocated = ref(false)
