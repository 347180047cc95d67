<script setup lang="ts">
import { t } from '@/language/language'

/** 0 for none. A tap on the chosen star takes the rating off. */
const rating = defineModel<number>({ default: 0 })
</script>

<template>
  <div class="card row" role="group" :aria-label="t('yourRating')">
    <span class="muted grow">{{ t('yourRating') }}</span>
    <button
      v-for="stars in 5"
      :key="stars"
      type="button"
      class="tap"
      :aria-label="t('starCount', stars)"
      :aria-pressed="stars === rating"
      @click="rating = stars === rating ? 0 : stars"
    >
      {{ stars <= rating ? '★' : '☆' }}
    </button>
  </div>
</template>

<style scoped>
div.card {
  gap: 0;
  padding-block: 4px;
}
button {
  color: var(--brand);
  font-size: 26px;
}
</style>
