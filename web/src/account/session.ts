import { ref } from 'vue'
import { stored } from '@/ui/storage'

export const session = stored<{ token: string; id: number; admin: boolean; moderator?: boolean } | null>(
  'session',
  null,
)

/** Whether the server ended the last session, and not the user. */
export const sessionExpired = ref(false)

/** A late answer about an earlier token says nothing about the present one. */
export function expireSession(refusedToken: string | null) {
  if (session.value?.token !== refusedToken) return
  session.value = null
  sessionExpired.value = true
}

export const isMe = (userId: number) => session.value?.id === userId
export const isModerator = () => session.value?.admin === true || session.value?.moderator === true

export const mayManage = (...ownerIds: number[]) => session.value?.admin === true || ownerIds.some(isMe)
