<script setup lang="ts">
import type { Shop } from '@/api/types'
import { t } from '@/language/language'

defineProps<{ shop: Shop }>()
</script>

<template>
  <section class="row" :aria-label="t('userRating')">
    <template v-if="shop.rating">
      <div class="mean">
        <strong>{{ shop.rating.toFixed(1) }}</strong>
        <p class="muted">{{ t('ratingCount', shop.ratings) }}</p>
      </div>
      <div class="grow">
        <p v-for="stars in [5, 4, 3, 2, 1]" :key="stars" class="row muted">
          {{ stars }}★
          <progress
            class="grow"
            :value="shop.stars[stars - 1]"
            :max="shop.ratings"
            :aria-label="t('starCount', stars)"
          />
          <span class="count">{{ shop.stars[stars - 1] }}</span>
        </p>
      </div>
    </template>
    <p v-else class="muted">{{ t('notRated') }}</p>
  </section>
</template>

<style scoped>
.mean {
  min-width: 96px;
  text-align: center;
}
strong {
  color: var(--brand);
  font-size: 36px;
}
progress {
  accent-color: var(--brand);
}
.count {
  min-width: 2em;
}
</style>
