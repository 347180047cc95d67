import { queryOptions } from '@tanstack/vue-query'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import { forget } from '@/ui/storage'
import { isModerator, session, sessionExpired } from './session'

/** The gateway adds what a browser cannot know: the user's roles, and the date in the services' zone. */
export async function whoAmI(token = session.value?.token) {
  const answer = api.GET('/user/me', { headers: { authorization: token } })
  const user = await data(answer)
  const { headers } = (await answer).response
  const today = headers.get('X-Today') ?? new Date().toISOString().slice(0, 10)
  return { user, admin: headers.get('X-Admin') === 'true', moderator: headers.get('X-Moderator') === 'true', today }
}

/** Polled, because the device knows neither the services' zone nor, for sure, the time. */
export const todayQuery = queryOptions({
  queryKey: keys.today,
  queryFn: async () => (await whoAmI()).today,
  refetchInterval: 30_000,
})

/** A role may have been given or taken away since the login. */
export const roleQuery = queryOptions({
  queryKey: keys.role,
  async queryFn() {
    const { user, admin, moderator } = await whoAmI()
    const held = session.value
    if (held?.id === user.id && (held.admin !== admin || isModerator() !== moderator))
      session.value = { ...held, admin, moderator }
    return { admin, moderator }
  },
})

export async function logIn(phone: string, code: string) {
  const token = await data(api.POST('/user/login', { body: { phone, code } }))
  const { user, admin, moderator } = await whoAmI(token)
  session.value = { token, id: user.id, admin, moderator }
  sessionExpired.value = false
}

/** The device forgets the token at once. If the server cannot be told, the token expires there unused. */
export function logOut() {
  const headers = { authorization: session.value?.token }
  forgetSession()
  api
    .POST('/user/logout', { headers, keepalive: true })
    .catch((failure: unknown) => console.warn('Cannot end the session on the server', failure))
}

export function forgetSession() {
  session.value = null
  // The next user of this device should not learn where this one was.
  forget('position')
}
