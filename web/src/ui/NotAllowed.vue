<script setup lang="ts">
import EmptyState from './EmptyState.vue'

defineProps<{ reason: string }>()
</script>

<template>
  <EmptyState icon="lock">
    <h1>{{ reason }}</h1>
  </EmptyState>
</template>
