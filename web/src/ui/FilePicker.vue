<script setup lang="ts">
defineProps<{ accept: string; multiple?: boolean }>()
const emit = defineEmits<{ pick: [files: File[]] }>()

function changed(event: Event) {
  const input = event.target as HTMLInputElement
  emit('pick', [...(input.files ?? [])])
  // Otherwise choosing the same file again is no change.
  input.value = ''
}
</script>

<template>
  <label><slot /><input class="unseen" type="file" :accept :multiple @change="changed" /></label>
</template>

<style scoped>
label {
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 4px;
  min-height: var(--tap);
  padding: 8px 12px;
  border: 1px dashed #b9b0a8;
  border-radius: 10px;
  color: var(--muted);
  font-size: 13px;
  text-align: center;
  cursor: pointer;
}
label:has(:focus-visible) {
  outline: var(--focus);
}
</style>
