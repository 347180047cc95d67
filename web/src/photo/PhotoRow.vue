<script setup lang="ts">
import { isOurImage, thumbnail } from '@/api/images'
import { t } from '@/language/language'
import GuardedImage from './GuardedImage.vue'

defineProps<{ paths: string[] }>()
</script>

<template>
  <!-- For photos that may be out of the public's sight. -->
  <ul v-if="paths.length" class="row wrap">
    <li v-for="(path, index) in paths.filter(isOurImage)" :key="path">
      <GuardedImage :src="thumbnail(path, 800)" guarded :alt="t('photoNumber', index + 1)" />
      <slot :path />
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  max-width: 100%;
}
img {
  max-width: 100%;
  max-height: 200px;
  border-radius: 8px;
}
</style>
