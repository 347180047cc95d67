import { effectScope, ref, watch, type Ref } from 'vue'

const values = new Map<string, Ref<unknown>>()

/**
 * A value that outlives a reload, and is the same on every page and in every tab. It takes no room while it equals
 * `initial`. Where storage is refused or full, it lasts until the next reload.
 */
export function stored<T>(name: string, initial: T): Ref<T> {
  const key = `tandian.${name}`
  if (!values.has(key)) effectScope(true).run(() => values.set(key, synchronized(key, JSON.stringify(initial))))
  return values.get(key) as Ref<T>
}

/** Puts a value back to its `initial`, also if no page has read it yet. */
export function forget(name: string) {
  const key = `tandian.${name}`
  write(key, null)
  dispatchEvent(new StorageEvent('storage', { key }))
}

function synchronized(key: string, initialJson: string) {
  const value = ref(read(key) ?? (JSON.parse(initialJson) as unknown))
  // Writing another tab's change back could undo its next one.
  let receiving = false
  watch(
    () => JSON.stringify(value.value),
    (json) => receiving || write(key, json === initialJson ? null : json),
    { flush: 'sync' },
  )
  addEventListener('storage', (event) => {
    if (event.key !== key) return
    receiving = true
    value.value = read(key) ?? (JSON.parse(initialJson) as unknown)
    receiving = false
  })
  return value
}

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null')
  } catch {
    return null
  }
}

function write(key: string, json: string | null) {
  try {
    if (json === null) localStorage.removeItem(key)
    else localStorage.setItem(key, json)
  } catch (failure) {
    console.warn(`Cannot save ${key}`, failure)
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join('-')
