<script setup lang="ts">
import { computed } from 'vue'
import type { Post } from '@/api/types'
import { t } from '@/language/language'
import ListEnd from '@/ui/ListEnd.vue'
import type { Pages } from '@/ui/pages'
import PostCard from './PostCard.vue'
import { deletedPosts } from './posts'

const { pages } = defineProps<{ pages: Pages<Post>; empty?: string }>()
const posts = computed(() => pages.items.filter((post) => !deletedPosts.has(post.id)))
</script>

<template>
  <div>
    <div class="grid"><PostCard v-for="post in posts" :key="post.id" :post /></div>
    <ListEnd :pages :empty="empty ?? t('noPosts')"><slot /></ListEnd>
  </div>
</template>

<style scoped>
.grid {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 10px;
}
@media (min-width: 680px) {
  .grid {
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 16px;
  }
}
</style>
