<script setup lang="ts">
import { computed, inject, onUnmounted, ref, useId, useTemplateRef, watch } from 'vue'
import { fieldOf, withLabel } from '@/api/failure'
import { FORM } from './context'

const { name, label, problem } = defineProps<{
  /** The field's name in the API. */
  name: string
  label: string
  hint?: string
  counter?: string
  /** What is wrong with the value, where the client can tell without asking. */
  problem?: string
  hideLabel?: boolean
}>()

const id = useId()
const root = useTemplateRef('root')
const form = inject(FORM, undefined)
form?.fieldNames.add(name)
onUnmounted(() => form?.fieldNames.delete(name))

// The server's error is about the value that was sent, so it goes when the user changes that.
const refusal = ref('')
watch(
  () => form?.error.value,
  (error) => {
    refusal.value = error && fieldOf(error) === name ? withLabel(error, name, label) : ''
    if (refusal.value) root.value?.scrollIntoView({ block: 'nearest' })
  },
  { immediate: true },
)

const message = computed(() => problem || refusal.value)
const control = computed(() => ({ id, 'aria-describedby': `${id}-notes`, 'aria-invalid': message.value !== '' }))
</script>

<template>
  <div ref="root" class="field" @input="refusal = ''">
    <label :for="id" class="muted" :class="{ unseen: hideLabel }">{{ label }}</label>
    <div class="row"><slot :control /></div>
    <div :id="`${id}-notes`" class="notes muted">
      <span v-if="message" class="problem grow" role="alert">{{ message }}</span>
      <span v-else class="grow">{{ hint }}</span>
      <span v-if="counter">{{ counter }}</span>
    </div>
  </div>
</template>

<style scoped>
.field {
  display: flex;
  flex-direction: column;
  gap: 2px;
  min-width: 0;
}
.field :deep(:is(input, select, textarea)) {
  flex: 1;
  width: 100%;
  min-width: 0;
  min-height: var(--tap);
  padding: 0 10px;
  border: 1px solid #d5cdc5;
  border-radius: 10px;
  background: #fff;
  color: var(--text);
  /* iOS zooms in on a field with smaller text. */
  font-size: 16px;
}
.field :deep(select) {
  padding: 0 4px;
}
.field :deep(textarea) {
  padding-block: 9px;
  resize: vertical;
}
.field :deep([aria-invalid='true']) {
  border-color: var(--error);
}
.notes {
  display: flex;
  gap: 8px;
}
.problem {
  color: var(--error);
}
</style>
