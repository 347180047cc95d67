<script setup lang="ts" generic="T extends string | number">
defineProps<{ label: string; options: { value: T; text: string }[] }>()
const chosen = defineModel<T>({ required: true })
</script>

<template>
  <div class="row wrap" role="group" :aria-label="label">
    <button
      v-for="{ value, text } in options"
      :key="value"
      type="button"
      :aria-pressed="value === chosen"
      @click="chosen = value"
    >
      {{ text }}
    </button>
  </div>
</template>

<style scoped>
div.row {
  gap: 6px;
}
button {
  min-width: var(--tap);
  min-height: var(--tap);
  padding: 0 12px;
  border: 1px solid var(--line);
  border-radius: 22px;
  background: #fff;
  font-size: 13px;
}
[aria-pressed='true'] {
  border-color: var(--brand);
  background: var(--brand);
  color: #fff;
}
@media (min-width: 480px) {
  button {
    padding-inline: 16px;
    font-size: 14px;
  }
}
</style>
