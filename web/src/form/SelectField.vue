<script setup lang="ts" generic="T">
import FormField from './FormField.vue'

defineProps<{ name: string; label: string; hint?: string; options: { value: T; text: string }[] }>()
const chosen = defineModel<T>({ required: true })
</script>

<template>
  <FormField v-slot="{ control }" :name :label :hint>
    <select v-model="chosen" v-bind="control">
      <option v-for="{ value, text } in options" :key="String(value)" :value>{{ text }}</option>
    </select>
  </FormField>
</template>
