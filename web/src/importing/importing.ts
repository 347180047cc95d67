import { api, data, send } from '@/api/client'
import { t } from '@/language/language'

/** As long as the gateway waits for an import. */
const TIMEOUT_MS = 15 * 60_000

const MEDIA_TYPES: Record<string, string> = {
  json: 'application/geo+json',
  geojson: 'application/geo+json',
  xls: 'application/vnd.ms-excel',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

export const DATUM_NAMES: Record<string, string> = { wgs84: 'WGS-84', gcj02: 'GCJ-02', bd09: 'BD-09' }

/** A `typeId` of 0 and an empty `datum` leave the choice to the file and the server. */
export interface ImportOptions {
  typeId: number
  datum: string
  charset: string
  city: string
  columns: string
}

export async function importShops(
  file: File,
  { typeId, datum, charset, city, columns }: ImportOptions,
  dryRun: boolean,
) {
  // A browser refuses to read a file that has changed on disk, and fetch would report that as a network failure.
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(t('fileChanged'))))
  const type = MEDIA_TYPES[file.name.toLowerCase().split('.').at(-1) ?? ''] ?? 'text/csv'
  return data(
    api.POST('/shop/import', {
      params: { query: { typeId: typeId || undefined, datum: datum || undefined, city, columns, dryRun } },
      headers: { 'Content-Type': `${type};charset=${charset}` },
      // The generated types call a binary body a string.
      body: file.name,
      bodySerializer: () => bytes,
      fetch: (request: Request) => send(request, TIMEOUT_MS),
    }),
  )
}
