import createClient from 'openapi-fetch'
import { expireSession, session } from '@/account/session'
import { language } from '@/language/language'
import { randomId, stored } from '@/ui/storage'
import { ApiFailure, NO_ANSWER, type FailureBody, type HeaderReader } from './failure'
import type { paths } from './schema'
import { takeView } from './views'

/** Longer than the gateway waits for a service, so that its own answer usually comes first. */
const TIMEOUT_MS = 15_000

const visitor = stored('visitor', '')
visitor.value ||= randomId()

export function commonHeaders() {
  return new Headers({
    'X-Api-Style': 'plain',
    'X-Visitor-Id': visitor.value,
    'Accept-Language': language.value,
    ...(session.value && { authorization: session.value.token }),
  })
}

/** The failure for an answer with an error status. A 401 also ends the session whose token was sent. */
export function refusal(sent: Headers, status: number, body: FailureBody | null, header: HeaderReader) {
  if (status === 401) expireSession(sent.get('authorization'))
  return new ApiFailure(status, body, header)
}

/** Resolves to a successful answer that has arrived whole, or rejects with an ApiFailure. */
export async function send(request: Request, timeoutMs = TIMEOUT_MS) {
  for (const [name, value] of commonHeaders()) {
    if (!request.headers.has(name)) request.headers.set(name, value)
  }
  if (!takeView(request)) request.headers.set('X-No-View', '1')

  let response: Response
  try {
    response = await fetch(request, { signal: AbortSignal.timeout(timeoutMs) })
    await response.clone().arrayBuffer()
  } catch {
    throw new ApiFailure(NO_ANSWER)
  }
  if (response.ok) return response
  throw await refusalIn(response, request.headers)
}

/** The browser may still be reading a saved file for a while after the click. */
const KEPT_MS = 60_000

/** Saves a file of any size, with no time limit. It rejects if the answer is cut short, so nobody saves half of one. */
export async function download(path: string, fileName: string) {
  const headers = commonHeaders()
  const noAnswer = () => Promise.reject(new ApiFailure(NO_ANSWER))
  const response = await fetch(path, { headers }).catch(noAnswer)
  if (!response.ok) throw await refusalIn(response, headers)
  const address = URL.createObjectURL(await response.blob().catch(noAnswer))
  Object.assign(document.createElement('a'), { href: address, download: fileName }).click()
  setTimeout(() => URL.revokeObjectURL(address), KEPT_MS)
}

async function refusalIn(response: Response, sent: Headers) {
  const body = (await response.json().catch(() => null)) as FailureBody | null
  return refusal(sent, response.status, body, (name) => response.headers.get(name))
}

export const api = createClient<paths>({ fetch: (request) => send(request) })

type Answer<T> = Promise<{ data?: { data?: T } }>

/** Opens the envelope of a route whose `data` may be absent. */
export const optional = async <T>(answer: Answer<T>) => (await answer).data?.data

export async function data<T>(answer: Answer<T>): Promise<T> {
  const value = await optional(answer)
  if (value === undefined) throw new ApiFailure(502)
  return value
}

export const byId = (id: number) => ({ params: { path: { id } } })
