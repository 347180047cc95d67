import type { InjectionKey, Ref } from 'vue'

export interface FormContext {
  error: Ref<Error | null | undefined>
  /** The API names of the fields on screen, each of which shows an error about itself. */
  fieldNames: Set<string>
}

export const FORM: InjectionKey<FormContext> = Symbol('form')
