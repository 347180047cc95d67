import { session } from '@/account/session'
import { api, byId, data } from '@/api/client'

/** A guest sees the name and the icon only. */
export async function loadProfile(id: number) {
  const [user, info] = await Promise.all([
    data(api.GET('/user/{id}', byId(id))),
    session.value && data(api.GET('/user/info/{id}', byId(id))),
  ])
  return { ...user, info }
}
