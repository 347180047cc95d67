import { ref } from 'vue'

const SHOWN_MS = 6000

/** A message that has no place on the page, such as the failure of something that the user has left behind. */
export const notice = ref('')
let timer: number | undefined

export function notify(text: string) {
  notice.value = text
  clearTimeout(timer)
  timer = window.setTimeout(() => (notice.value = ''), SHOWN_MS)
}
