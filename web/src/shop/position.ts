import { t } from '@/language/language'

/** In WGS-84, as browsers give it. */
export interface Position {
  x: number
  y: number
}

const LOCATE_TIMEOUT_MS = 30_000

/** In Hangzhou, among the demo's shops. */
export const DEFAULT_POSITION: Position = { x: 120.1453, y: 30.3365 }

/** The API's limits. Redis indexes no latitude past 85. */
export const LIMITS = { x: 180, y: 85 }

/** An empty number field gives a string. */
export const isCoordinate = (axis: keyof Position, value: unknown) =>
  typeof value === 'number' && Math.abs(value) <= LIMITS[axis]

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

/** In radians, clockwise from north, on a sphere. */
export function bearing(from: Position, to: Position) {
  const radians = (degrees: number) => (degrees * Math.PI) / 180
  const [start, end, east] = [radians(from.y), radians(to.y), radians(to.x - from.x)]
  return Math.atan2(
    Math.sin(east) * Math.cos(end),
    Math.cos(start) * Math.sin(end) - Math.sin(start) * Math.cos(end) * Math.cos(east),
  )
}

export const formatDistance = (metres: number) =>
  metres < 999.5 ? `${Math.round(metres)} m` : `${+(metres / 1000).toFixed(1)} km`
