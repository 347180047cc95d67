import { onScopeDispose, reactive, ref } from 'vue'

/** Goes by the clock, because a phone slows its timers while the user reads the text message. */
export function useCountdown() {
  const seconds = ref(0)
  let timer: number | undefined

  function start(length: number) {
    const end = Date.now() + length * 1000
    clearInterval(timer)
    seconds.value = length
    timer = window.setInterval(() => {
      seconds.value = Math.max(0, Math.round((end - Date.now()) / 1000))
      if (!seconds.value) clearInterval(timer)
    }, 1000)
  }

  onScopeDispose(() => clearInterval(timer))
  return reactive({ seconds, start })
}
