import { computed } from 'vue'
import { t } from '@/language/language'
import { stored } from '@/ui/storage'

/** In WGS-84, as browsers give it, unless something says otherwise. */
export interface Position {
  x: number
  y: number
}

const LOCATE_TIMEOUT_MS = 30_000
const CITY_DEGREES = 0.5

/** In Hangzhou, among the demo's shops. */
export const DEFAULT_POSITION: Position = { x: 120.1453, y: 30.3365 }

/** Where the device last was. */
export const position = stored<Position | null>('position', null)

/** The city that Discover and the search of shops keep to, or empty for all. */
export const city = stored('city', '')

/** The middle of the chosen city, while it stands in for the device's position. */
export const cityMiddle = stored<Position | null>('cityMiddle', null)

/** Where distances are measured from. */
export const origin = computed(() => (city.value ? cityMiddle.value : null) ?? position.value)

/** Whether the position may lie in the city that has this middle. */
export const isNear = ({ x, y }: Position) =>
  position.value !== null && Math.hypot(position.value.x - x, position.value.y - y) < CITY_DEGREES

export function locate() {
  return new Promise<Position>((resolve, reject) => {
    const fail = () => reject(new Error(t('noPosition')))
    // The browser's own timeout does not run while it waits for permission.
    setTimeout(fail, LOCATE_TIMEOUT_MS)
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ x: +coords.longitude.toFixed(6), y: +coords.latitude.toFixed(6) }),
      fail,
      { maximumAge: 60_000 },
    )
  })
}

/** Whether `locate` would work without asking. Older browsers cannot tell. */
export const mayLocate = async () =>
  'permissions' in navigator && (await navigator.permissions.query({ name: 'geolocation' })).state === 'granted'

export const formatDistance = (metres: number) =>
  metres < 999.5 ? `${Math.round(metres)} m` : `${+(metres / 1000).toFixed(1)} km`
