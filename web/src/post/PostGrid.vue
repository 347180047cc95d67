<script setup lang="ts" generic="T extends Post">
import { useTemplateRef } from 'vue'
import type { Post } from '@/api/types'
import ListEnd from '@/cache/ListEnd.vue'
import type { Pages } from '@/cache/pages'
import { t } from '@/language/language'
import { useMasonry } from '@/ui/masonry'
import PostCard from './PostCard.vue'

defineProps<{ pages: Pages<T>; empty?: string }>()
useMasonry(useTemplateRef('grid'))
</script>

<template>
  <div>
    <div ref="grid" class="grid">
      <template v-for="post in pages.items" :key="post.id"
        ><slot name="card" :post><PostCard :post /></slot
      ></template>
    </div>
    <ListEnd :pages :empty="empty ?? t('noPosts')"><slot /></ListEnd>
  </div>
</template>

<style scoped>
.grid {
  --columns: 2;
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  align-items: start;
  gap: 10px;
  overflow-anchor: none;
}
.grid > :deep(*) {
  grid-area: 1 / 1;
}
@media (min-width: 680px) {
  .grid {
    --columns: 3;
    gap: 16px;
  }
}
@media (min-width: 920px) {
  .grid {
    --columns: 4;
  }
}
</style>
