import { t } from '@/language/language'

/** In WGS-84, as browsers give it. */
export interface Position {
  x: number
  y: number
}

/** In Hangzhou, among the demo's shops. */
export const DEFAULT_POSITION: Position = { x: 120.1453, y: 30.3365 }

export function locate() {
  return new Promise<Position>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ x: +coords.longitude.toFixed(6), y: +coords.latitude.toFixed(6) }),
      () => reject(new Error(t('noPosition'))),
      { timeout: 15_000, maximumAge: 60_000 },
    ),
  )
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
