<script setup lang="ts">
import { computed } from 'vue'
import { imagesIn, thumbnail } from '@/api/images'
import GuardedImage from '@/photo/GuardedImage.vue'

const {
  id,
  icon,
  size = 32,
} = defineProps<{ id: number; name: string; icon: string; size?: number; guarded?: boolean }>()
const image = computed(() => imagesIn(icon)[0])
const style = computed(() => ({ fontSize: `${size / 2}px`, background: `hsl(${(id * 67) % 360} 45% 32%)` }))
</script>

<template>
  <span class="avatar" :style aria-hidden="true">
    {{ [...name][0] }}
    <GuardedImage v-if="image" :guarded :src="thumbnail(image, size > 50 ? 200 : 100)" alt="" />
  </span>
</template>

<style scoped>
.avatar {
  position: relative;
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  overflow: hidden;
  border-radius: 50%;
  color: #fff;
}
img {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
