<script setup lang="ts">
import { t } from '@/language/language'

defineProps<{ stars: number }>()
</script>

<template>
  <span role="img" :aria-label="t('starCount', stars)">{{ '★'.repeat(stars).padEnd(5, '☆') }}</span>
</template>

<style scoped>
span {
  color: var(--brand);
  letter-spacing: 1px;
}
</style>
