import { reactive } from 'vue'
import type { TextKey } from '@/language/language'

export const tabs: { path: string; text: TextKey; icon: string }[] = [
  { path: '/', text: 'discover', icon: 'fire-o' },
  { path: '/following', text: 'following', icon: 'friends-o' },
  { path: '/compose', text: 'compose', icon: 'add-o' },
  { path: '/nearby', text: 'nearby', icon: 'location-o' },
  { path: '/messages', text: 'messages', icon: 'chat-o' },
  { path: '/me', text: 'me', icon: 'user-o' },
]

export const isTab = (path: string) => tabs.some((tab) => tab.path === path)

/** Where the user left each tab, by its path. */
export const places = reactive(new Map<string, { fullPath: string; top: number }>())
