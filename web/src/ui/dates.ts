export const DAY_MS = 86_400_000

/** Dates are the API's own text, in the services' zone. Arithmetic is in UTC, so that the browser's zone plays no part. */
export function addDays(date: string, days: number) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)
}

export function addMonths(month: string, months: number) {
  const date = new Date(`${month}-01`)
  date.setUTCMonth(date.getUTCMonth() + months)
  return date.toISOString().slice(0, 7)
}

export const toMinute = (time: string) => time.slice(0, 16).replace('T', ' ')
