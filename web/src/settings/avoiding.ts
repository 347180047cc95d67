import { api } from '@/api/client'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'

export type Avoidance = 'blocked' | 'muted'

/** Sets or undoes a block or a mute. `leave` runs ahead of reloading what it takes out of sight. */
export const useAvoidance = (id: number, kind: Avoidance, leave?: () => Promise<unknown>) =>
  useAction({
    key: [kind, id],
    async perform(wanted: boolean) {
      await (kind === 'blocked'
        ? api.PUT('/user/block/{id}/{blocked}', { params: { path: { id, blocked: wanted } } })
        : api.PUT('/user/mute/{id}/{muted}', { params: { path: { id, muted: wanted } } }))
      await leave?.()
    },
    outdates: [keys.users, keys.posts, keys.postLists, keys.newestInFeed],
    loginReason: 'logInToAvoid',
    toggles: true,
  })
