import { api, data } from '@/api/client'
import { session } from './session'

/** The gateway adds what a browser cannot know: whether this is an admin, and the date in the services' zone. */
export async function whoAmI(token = session.value?.token) {
  const answer = api.GET('/user/me', { headers: { authorization: token } })
  const user = await data(answer)
  const { headers } = (await answer).response
  const today = headers.get('X-Today') ?? new Date().toISOString().slice(0, 10)
  return { user, admin: headers.get('X-Admin') === 'true', today }
}

export async function startSession(token: string) {
  const { user, admin } = await whoAmI(token)
  session.value = { token, id: user.id, admin }
}

export async function logOut() {
  await api.POST('/user/logout')
  session.value = null
}
