import { reactive, ref, shallowRef, watch } from 'vue'
import { messageOf } from '@/api/failure'

/** Loads at once, and again when `source` changes. Only the latest request's answer counts. */
export function useLoad<T>(load: () => Promise<T>, source: () => unknown = () => null) {
  const value = shallowRef<T>()
  const error = ref('')
  let latest = 0

  async function reload() {
    const request = ++latest
    error.value = ''
    try {
      const loaded = await load()
      if (request === latest) value.value = loaded
    } catch (failure) {
      if (request === latest) error.value = messageOf(failure)
    }
  }

  watch(
    source,
    () => {
      value.value = undefined
      void reload()
    },
    { immediate: true },
  )
  return reactive({ value, error, reload })
}

/** Something the user does, never twice at once, with its failure kept for showing. */
export function useAction<A extends unknown[]>(act: (...args: A) => Promise<unknown>) {
  const busy = ref(false)
  const error = ref('')

  async function run(...args: A) {
    if (busy.value) return
    busy.value = true
    error.value = ''
    try {
      await act(...args)
    } catch (failure) {
      error.value = messageOf(failure)
    } finally {
      busy.value = false
    }
  }

  return reactive({ busy, error, run })
}
