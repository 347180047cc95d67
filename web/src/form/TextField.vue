<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t } from '@/language/language'
import FormField from './FormField.vue'

defineOptions({ inheritAttrs: false })
const { label, limit } = defineProps<{
  name: string
  label: string
  hint?: string
  hideLabel?: boolean
  /** In characters as a reader counts them. Longer text is marked and never cut, so that a paste loses nothing. */
  limit?: number
  rows?: number
}>()
const text = defineModel<string>({ required: true })

const characters = new Intl.Segmenter()
const length = computed(() => [...characters.segment(text.value)].length)
const counter = computed(() => (limit ? `${length.value}/${limit}` : undefined))
const problem = computed(() => (limit && length.value > limit ? t('tooLong', label, limit) : undefined))

const input = useTemplateRef<HTMLElement>('input')
defineExpose({ focus: () => input.value?.focus() })
</script>

<template>
  <FormField v-slot="{ control }" :name :label :hint :hide-label :counter :problem>
    <textarea v-if="rows" ref="input" v-model="text" v-bind="{ ...control, ...$attrs }" :rows />
    <input v-else ref="input" v-model="text" v-bind="{ ...control, ...$attrs }" />
    <slot />
  </FormField>
</template>
