import createClient from 'openapi-fetch'
import { session } from '@/account/session'
import { language } from '@/language/language'
import { randomId, stored } from '@/ui/storage'
import { ApiFailure } from './failure'
import type { paths } from './schema'

const visitor = stored('visitor', randomId())

export function commonHeaders(): [string, string][] {
  const headers: [string, string][] = [
    ['X-Api-Style', 'plain'],
    ['X-Visitor-Id', visitor.value],
    ['Accept-Language', language.value],
  ]
  return session.value ? [...headers, ['authorization', session.value.token]] : headers
}

export function refusal(status: number, body: unknown) {
  if (status === 401) session.value = null
  return new ApiFailure(status, body)
}

export const api = createClient<paths>()

api.use({
  onRequest({ request }) {
    for (const [name, value] of commonHeaders()) {
      if (!request.headers.has(name)) request.headers.set(name, value)
    }
  },
  async onResponse({ response }) {
    if (!response.ok) throw refusal(response.status, await response.json().catch(() => undefined))
  },
  onError: () => new ApiFailure(0),
})

type Answer<T> = Promise<{ data?: { data?: T } }>

/** Opens the envelope of a route whose `data` may be absent. */
export const optional = async <T>(answer: Answer<T>) => (await answer).data?.data

export async function data<T>(answer: Answer<T>): Promise<T> {
  const value = await optional(answer)
  if (value === undefined) throw new ApiFailure(502)
  return value
}

export const byId = (id: number) => ({ params: { path: { id } } })
