<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { thumbnail } from '@/api/images'
import type { Photo } from '@/api/types'
import { t } from '@/language/language'
import { backOr } from '@/shell/leaving'
import { reloadAt } from '@/shell/upgrade'
import { frameRatio, isTall } from './shape'

const { photos } = defineProps<{ photos: Photo[] }>()
const route = useRoute()
const router = useRouter()
const strip = useTemplateRef('strip')
const shown = ref(0)

const show = (index: number) => strip.value?.scrollTo({ left: index * strip.value.clientWidth })

function scrolled() {
  if (strip.value) shown.value = Math.round(strip.value.scrollLeft / strip.value.clientWidth)
}

/** Where the server does not know a photo's size, its thumbnail's will do. */
function withSize({ path, width, height }: Photo, index: number) {
  const image = strip.value?.querySelectorAll('img')[index]
  return { path, width: width ?? (image?.naturalWidth || 800), height: height ?? (image?.naturalHeight || 800) }
}

// The viewer has an address of its own, so that Back closes it and stays on the post.
watch(
  () => route.query.photo,
  async (number, _before, onCleanup) => {
    if (!number) return
    const left = new AbortController()
    onCleanup(() => left.abort())
    const script = await import('./viewer').catch(() => reloadAt(route.path))
    if (!script || left.signal.aborted) return

    const viewer = script.openViewer(photos.map(withSize), Number(number) - 1)
    viewer.on('change', () => show(viewer.currIndex))
    viewer.on('close', () => left.signal.aborted || backOr(router, route.path))
    left.signal.onabort = () => viewer.close()
  },
  { immediate: true },
)
</script>

<template>
  <div class="stack">
    <div
      ref="strip"
      class="strip"
      role="group"
      :aria-label="t('photos')"
      :style="{ aspectRatio: Math.min(...photos.map(frameRatio)) }"
      @scroll="scrolled"
    >
      <RouterLink v-for="(photo, index) in photos" :key="photo.path" :to="{ query: { photo: index + 1 } }">
        <img :src="thumbnail(photo.path, 800)" :class="{ tall: isTall(photo) }" :alt="t('photoNumber', index + 1)" />
        <span v-if="isTall(photo)" class="more">{{ t('showAll') }}</span>
      </RouterLink>
    </div>
    <div v-if="photos.length > 1" class="row wrap">
      <button
        v-for="({ path }, index) in photos"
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
  width: 100%;
  max-height: 68vh;
  overflow-x: auto;
  border-radius: 14px;
  background: var(--line);
  scroll-snap-type: x mandatory;
  scrollbar-width: none;
}
.strip a {
  position: relative;
  flex: 0 0 100%;
  cursor: zoom-in;
  scroll-snap-align: center;
}
.strip a:focus-visible {
  outline-offset: -2px;
}
.strip img {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: contain;
}
.strip .tall {
  object-fit: cover;
  object-position: top;
}
.more {
  position: absolute;
  inset: auto 10px 10px auto;
  padding: 4px 12px;
  border-radius: 14px;
  background: var(--text);
  color: #fff;
  font-size: 13px;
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
