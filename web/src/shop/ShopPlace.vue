<script setup lang="ts">
import { computed } from 'vue'
import type { Shop } from '@/api/types'
import { t } from '@/language/language'
import { useOnMap } from '@/map/settings'
import ShopMap from '@/map/ShopMap.vue'

/** The shop is in WGS-84. */
const { shop } = defineProps<{ shop: Shop }>()
const { data: centre } = useOnMap(() => shop)
const directions = computed(() => ({
  directionsAmap: `https://uri.amap.com/marker?${new URLSearchParams({ position: `${shop.x},${shop.y}`, name: shop.name, coordinate: 'wgs84' })}`,
  directionsOsm: `https://www.openstreetmap.org/directions?to=${shop.y},${shop.x}`,
}))
</script>

<template>
  <div>
    <div class="frame"><ShopMap v-if="centre" :centre :pins="[{ ...centre, name: shop.name }]" /></div>
    <div class="row wrap">
      <a v-for="(href, text) in directions" :key="text" :href class="link" target="_blank" rel="noreferrer">{{
        t(text)
      }}</a>
    </div>
  </div>
</template>

<style scoped>
.frame,
.frame > div.map {
  height: 200px;
}
</style>
