import { watchEffect } from 'vue'
import { stored } from '@/ui/storage'
import { texts } from './texts'

export type TextKey = keyof typeof texts

export const language = stored<'zh-CN' | 'en'>('language', navigator.language.startsWith('zh') ? 'zh-CN' : 'en')
watchEffect(() => (document.documentElement.lang = language.value))

/** The values take the place of each `{}` in turn. */
export function t(key: TextKey, ...values: (string | number)[]) {
  return texts[key][language.value === 'en' ? 1 : 0].replaceAll('{}', () => isolated(String(values.shift() ?? '')))
}

/** A right-to-left name would otherwise reorder the words and numbers beside it. */
function isolated(value: string) {
  return /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]/.test(value) ? `\u2068${value}\u2069` : value
}
