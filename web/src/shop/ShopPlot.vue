<script setup lang="ts">
import { computed } from 'vue'
import type { Shop } from '@/api/types'
import { t } from '@/language/language'
import { bearing, formatDistance, type Position } from './position'

const EDGE = 100
const RINGS = [1, 0.25]
const { centre, shops } = defineProps<{ centre: Position; shops: Shop[] }>()

/** The outer ring in metres: the farthest shop, rounded up to one significant digit. */
const reach = computed(() => {
  const farthest = Math.max(100, ...shops.map((shop) => shop.distance ?? 0))
  const step = 10 ** Math.floor(Math.log10(farthest))
  return Math.ceil(farthest / step) * step
})

/** A square root, so that the nearest shops do not pile up in the middle. */
const radiusOf = (share: number) => EDGE * Math.sqrt(share)

// Reversed, so that the first results are drawn on top.
const dots = computed(() =>
  shops
    .map((shop, index) => {
      const [angle, length] = [bearing(centre, shop), radiusOf((shop.distance ?? 0) / reach.value)]
      return { shop, number: index + 1, x: length * Math.sin(angle), y: -length * Math.cos(angle) }
    })
    .reverse(),
)
</script>

<template>
  <svg viewBox="-116 -116 232 231" role="img" :aria-label="t('plot')">
    <circle v-for="share in RINGS" :key="share" class="ring" :r="radiusOf(share)" />
    <path class="ring" d="M-100 0H100M0 -100V100" />
    <text y="111">{{ t('rings', RINGS.map((share) => formatDistance(reach * share)).join(' / ')) }}</text>
    <text y="-105">{{ t('north') }}</text>
    <g v-for="{ shop, number, x, y } in dots" :key="shop.id" :transform="`translate(${x} ${y})`">
      <title>{{ shop.name }}</title>
      <circle class="shop" r="6.5" />
      <text y="2.7">{{ number }}</text>
    </g>
    <circle class="me" r="3" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  max-height: 240px;
}
.ring {
  fill: #fff8f2;
  stroke: #e6d6c8;
  stroke-width: 0.7;
}
.shop {
  fill: var(--brand);
  stroke: #fff;
}
.me {
  fill: #1760c4;
  stroke: #fff;
}
text {
  fill: var(--muted);
  font-size: 8px;
  text-anchor: middle;
}
g text {
  fill: #fff;
  font-size: 7.5px;
}
@media (min-width: 800px) {
  svg {
    max-height: none;
  }
}
</style>
