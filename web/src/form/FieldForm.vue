<script setup lang="ts">
import { computed, provide, reactive, toRef } from 'vue'
import { fieldOf } from '@/api/failure'
import ErrorLine from '@/ui/ErrorLine.vue'
import { FORM } from './context'

const { error } = defineProps<{ error?: Error | null }>()
defineEmits<{ submit: [] }>()

const fieldNames = reactive(new Set<string>())
provide(FORM, { error: toRef(() => error), fieldNames })
const generalError = computed(() => (fieldNames.has(fieldOf(error) ?? '') ? undefined : error?.message))
</script>

<template>
  <form class="stack" @submit.prevent="$emit('submit')">
    <slot />
    <ErrorLine :text="generalError" />
    <slot name="submit" />
  </form>
</template>
