<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import { t } from '@/language/language'
import PostItem from './PostItem.vue'
import { featuredQuery } from './queries'

const { userId } = defineProps<{ userId?: number }>()

const { data: featured } = useQuery(featuredQuery)
const pages = usePages(() => ({
  queryKey: keys.consoleList('posts', userId),
  fetchPage: (cursor?: string) => data(api.GET('/admin/posts', { params: { query: { userId, cursor } } })),
}))
</script>

<template>
  <ul class="stack">
    <PostItem
      v-for="post in pages.items"
      :key="post.id"
      :post
      :featured="featured?.some(({ id }) => id === post.id) ?? false"
    />
  </ul>
  <ListEnd :pages :empty="t('noPosts')" />
</template>
