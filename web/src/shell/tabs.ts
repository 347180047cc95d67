import type { TextKey } from '@/language/language'

export const tabs: { path: string; text: TextKey; icon: string }[] = [
  { path: '/', text: 'discover', icon: 'fire-o' },
  { path: '/following', text: 'following', icon: 'friends-o' },
  { path: '/compose', text: 'compose', icon: 'add-o' },
  { path: '/nearby', text: 'nearby', icon: 'location-o' },
  { path: '/me', text: 'me', icon: 'user-o' },
]
