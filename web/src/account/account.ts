import { queryOptions } from '@tanstack/vue-query'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import { forget } from '@/ui/storage'
import { session, sessionExpired } from './session'

/** The gateway adds what a browser cannot know: whether this is an admin, and the date in the services' zone. */
export async function whoAmI(token = session.value?.token) {
  const answer = api.GET('/user/me', { headers: { authorization: token } })
  const user = await data(answer)
  const { headers } = (await answer).response
  const today = headers.get('X-Today') ?? new Date().toISOString().slice(0, 10)
  return { user, admin: headers.get('X-Admin') === 'true', today }
}

/** Polled, because the device knows neither the services' zone nor, for sure, the time. */
export const todayQuery = queryOptions({
  queryKey: keys.today,
  queryFn: async () => (await whoAmI()).today,
  refetchInterval: 30_000,
})

export async function logIn(phone: string, code: string) {
  const token = await data(api.POST('/user/login', { body: { phone, code } }))
  const { user, admin } = await whoAmI(token)
  session.value = { token, id: user.id, admin }
  sessionExpired.value = false
}

/** The device forgets the token at once. If the server cannot be told, the token expires there unused. */
export function logOut() {
  const headers = { authorization: session.value?.token }
  session.value = null
  // The next user of this device should not learn where this one was.
  forget('position')
  api
    .POST('/user/logout', { headers, keepalive: true })
    .catch((failure: unknown) => console.warn('Cannot end the session on the server', failure))
}
