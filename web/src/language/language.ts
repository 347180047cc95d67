import { watchEffect } from 'vue'
import { stored } from '@/ui/storage'
import { texts } from './texts'

export type TextKey = keyof typeof texts

export const language = stored<'zh-CN' | 'en'>('language', navigator.language.startsWith('zh') ? 'zh-CN' : 'en')
watchEffect(() => (document.documentElement.lang = language.value))

/** The values take the place of each `{}` in turn. */
export function t(key: TextKey, ...values: (string | number)[]) {
  return texts[key][language.value === 'en' ? 1 : 0].replaceAll('{}', () => String(values.shift() ?? ''))
}
