import { ref, watch, type Ref } from 'vue'

/** A value that outlives a reload and is the same in every tab. Where storage is refused or full, it lasts as long as the page. */
export function stored<T>(name: string, initial: T): Ref<T> {
  const key = `tandian.${name}`
  const value = ref(read(key, initial)) as Ref<T>
  // Writing another tab's change back could undo its next one.
  let receiving = false
  watch(value, () => receiving || write(key, value.value), { deep: true, immediate: true, flush: 'sync' })
  addEventListener('storage', (event) => {
    if (event.key !== key) return
    receiving = true
    value.value = read(key, value.value)
    receiving = false
  })
  return value
}

function read<T>(key: string, fallback: T): T {
  try {
    const saved = localStorage.getItem(key)
    return saved === null ? fallback : (JSON.parse(saved) as T)
  } catch {
    return fallback
  }
}

function write(key: string, value: unknown) {
  try {
    localStorage.setItem(key, JSON.stringify(value))
  } catch (failure) {
    console.warn(`Cannot save ${key}`, failure)
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join('-')
