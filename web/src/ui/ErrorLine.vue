<script setup lang="ts">
defineProps<{ text?: string }>()
</script>

<template>
  <p v-if="text" role="alert">{{ text }}</p>
</template>

<style scoped>
p {
  padding: 8px 12px;
  border-radius: 8px;
  background: #fdecec;
  color: var(--error);
  font-size: 14px;
}
</style>
