import { stored } from '@/ui/storage'

export const session = stored<{ token: string; id: number; admin: boolean } | null>('session', null)

export const isMe = (userId: number) => session.value?.id === userId
export const mayManage = (...ownerIds: number[]) => session.value?.admin === true || ownerIds.some(isMe)
