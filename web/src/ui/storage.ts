import { ref, watch, type Ref } from 'vue'

/** A value that outlives a reload. Where storage is refused or full, it lasts as long as the page. */
export function stored<T>(name: string, initial: T): Ref<T> {
  const key = `tandian.${name}`
  const value = ref(read(key, initial)) as Ref<T>
  watch(value, () => write(key, value.value), { deep: true, immediate: true, flush: 'sync' })
  return value
}

function read<T>(key: string, initial: T): T {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as T | null) ?? initial
  } catch {
    return initial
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
