import { computed, reactive } from 'vue'
import { same, useDraft } from './drafts'

/** For each field that the user has touched, the value that they saw and the one that they gave it. */
export type Changes<T> = { [Field in keyof T]?: { from: T[Field]; to: T[Field] } }

export const useChanges = <T>(subject: string) => useDraft<Changes<T>>(`changes.${subject}`, {})

/**
 * An edit of something that may also change elsewhere. Only the user's changes are kept, so every other field follows
 * the saved value. A field that both sides have changed is a conflict, which the user must settle before saving.
 */
export function useEdit<T extends object>(subject: string, saved: () => T) {
  const changes = useChanges<T>(subject)
  const fields = Object.keys(saved()) as (keyof T)[]

  function valueOf<Field extends keyof T>(field: Field) {
    const change = changes.value[field]
    return change ? change.to : saved()[field]
  }

  function takeSaved(field: keyof T) {
    changes.value = { ...changes.value, [field]: undefined }
  }

  function set<Field extends keyof T>(field: Field, to: T[Field]) {
    if (same(to, saved()[field])) takeSaved(field)
    else changes.value[field] = { from: saved()[field], ...changes.value[field], to }
  }

  function keepMine(field: keyof T) {
    changes.value[field] = { from: saved()[field], to: valueOf(field) }
  }

  const models = fields.map((field) => [field, computed({ get: () => valueOf(field), set: (to) => set(field, to) })])
  const changed = computed(() => fields.filter((field) => !same(valueOf(field), saved()[field])))
  const conflicts = computed(() => changed.value.filter((field) => !same(changes.value[field]?.from, saved()[field])))

  return {
    /** The saved values with the user's changes over them, for `v-model`. */
    form: reactive(Object.fromEntries(models)) as T,
    changes,
    changed,
    conflicts,
    /** Whether the form opened with changes from an earlier visit. */
    isResumed: changed.value.length > 0,
    keepMine,
    takeSaved,
    clear: () => (changes.value = {}),
  }
}

export type Edit<T extends object> = ReturnType<typeof useEdit<T>>
