<script setup lang="ts">
import { Icon } from 'vant'
import { computed } from 'vue'
import { imagesIn, thumbnail } from '@/api/images'
import type { Shop } from '@/api/types'
import { t } from '@/language/language'
import MarkedText from '@/search/MarkedText.vue'
import { formatDistance } from './position'

const { shop } = defineProps<{ shop: Shop; number?: number }>()
const image = computed(() => imagesIn(shop.images)[0])
const facts = computed(() =>
  [
    shop.ratings ? t('ratingCount', shop.ratings) : shop.score && t('listedScore', (shop.score / 10).toFixed(1)),
    shop.posts ? t('postCount', shop.posts) : shop.comments && t('reviews', shop.comments),
    shop.avgPrice && t('perPerson', shop.avgPrice),
  ]
    .filter(Boolean)
    .join(' · '),
)
</script>

<template>
  <span class="shop row">
    <img v-if="image" class="picture" :src="thumbnail(image, 200)" alt="" loading="lazy" />
    <Icon v-else class="picture" name="shop-o" aria-hidden="true" />
    <span class="lines grow">
      <strong>{{ number && `${number}. ` }}<MarkedText :text="shop.name" /></strong>
      <span class="muted"
        ><b v-if="shop.state === 'closed'">{{ t('closed') }}</b
        ><b v-if="shop.rating">★ {{ shop.rating.toFixed(1) }}</b
        >{{ facts }}</span
      >
      <span class="muted row">
        <span class="grow"
          ><MarkedText :text="[shop.city, shop.area, shop.address].filter(Boolean).join(' · ')"
        /></span>
        <span v-if="shop.distance !== undefined" class="distance">{{ formatDistance(shop.distance) }}</span>
      </span>
    </span>
  </span>
</template>

<style scoped>
.shop {
  gap: 12px;
  text-align: left;
}
.picture {
  display: grid;
  flex: none;
  place-items: center;
  width: 64px;
  height: 64px;
  border-radius: 10px;
  background: var(--tint);
  color: var(--brand);
  font-size: 28px;
  object-fit: cover;
}
.lines {
  display: flex;
  flex-direction: column;
}
.distance {
  flex: none;
}
b {
  margin-right: 8px;
  color: var(--brand);
}
</style>
