<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { thumbnail } from '@/api/images'
import { t } from '@/language/language'

defineProps<{ images: string[] }>()
const strip = useTemplateRef('strip')
const shown = ref(0)

const show = (index: number) => strip.value?.scrollTo({ left: index * strip.value.clientWidth })

function scrolled() {
  if (strip.value) shown.value = Math.round(strip.value.scrollLeft / strip.value.clientWidth)
}
</script>

<template>
  <div v-if="images.length" class="stack">
    <div ref="strip" class="strip" role="group" tabindex="0" :aria-label="t('photos')" @scroll="scrolled">
      <img v-for="(path, index) in images" :key="path" :src="thumbnail(path, 800)" :alt="t('photoNumber', index + 1)" />
    </div>
    <div v-if="images.length > 1" class="row wrap">
      <button
        v-for="(path, index) in images"
        :key="path"
        type="button"
        :aria-label="t('photoNumber', index + 1)"
        :aria-current="index === shown"
        @click="show(index)"
      >
        <img :src="thumbnail(path, 100)" alt="" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  overflow-x: auto;
  border-radius: 14px;
  background: var(--line);
  scroll-snap-type: x mandatory;
  scrollbar-width: none;
}
.strip img {
  flex: none;
  width: 100%;
  aspect-ratio: 4 / 3;
  object-fit: contain;
  scroll-snap-align: center;
}
button {
  overflow: hidden;
  border: 2px solid transparent;
  border-radius: 10px;
}
button[aria-current='true'] {
  border-color: var(--brand);
}
button img {
  display: block;
  width: 44px;
  height: 44px;
  object-fit: cover;
}
</style>
