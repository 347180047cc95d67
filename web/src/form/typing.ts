import { ref, watch } from 'vue'

const PAUSE_MS = 300

/** True until the input has rested. A query that is disabled meanwhile shows as loading, and asks only once. */
export function useTyping(input: () => unknown) {
  const typing = ref(false)
  watch(
    input,
    (_now, _before, onCleanup) => {
      typing.value = true
      const timer = setTimeout(() => (typing.value = false), PAUSE_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { deep: true, flush: 'sync' },
  )
  return typing
}
