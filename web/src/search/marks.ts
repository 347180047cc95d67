import type { InjectionKey, Ref } from 'vue'

/** The parts of the results that matched. The search page provides them, and anywhere else there are none. */
export const MARKS: InjectionKey<Readonly<Ref<string[]>>> = Symbol('marks')
