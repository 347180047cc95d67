import { onActivated, onDeactivated, onUnmounted, ref } from 'vue'
import { api, optional } from '@/api/client'

const EVERY_MS = 10_000

/** The id of the feed's first post, polled while the page is in view. */
export function useNewestId() {
  const newest = ref<number>()
  let timer: number | undefined

  async function poll() {
    if (document.hidden) return
    // A failed poll changes nothing, and the next one is its retry.
    newest.value = await optional(api.GET('/feed/newest')).catch(() => newest.value)
  }

  function stop() {
    clearInterval(timer)
    document.removeEventListener('visibilitychange', poll)
  }

  onActivated(() => {
    timer = window.setInterval(poll, EVERY_MS)
    document.addEventListener('visibilitychange', poll)
  })
  onDeactivated(stop)
  onUnmounted(stop)
  return newest
}
