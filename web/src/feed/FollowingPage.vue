<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Button } from 'vant'
import { computed } from 'vue'
import { api, optional } from '@/api/client'
import { refreshScreen } from '@/cache/cache'
import { keys } from '@/cache/keys'
import { PAGE_SIZE, pageOf, usePages } from '@/cache/pages'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'

const pages = usePages(() => ({
  queryKey: keys.feed,
  async fetchPage(cursor) {
    const page = await optional(api.GET('/blog/of/follow', { params: { query: { cursor, size: PAGE_SIZE } } }))
    return pageOf(page?.list ?? [], page?.cursor)
  },
}))

const { data: newestId } = useQuery({
  queryKey: keys.newestInFeed,
  queryFn: async () => (await optional(api.GET('/feed/newest'))) ?? null,
  refetchInterval: 10_000,
  // An id from an earlier visit may be that of a post that has left the feed.
  gcTime: 0,
})

const hasNew = computed(
  () => newestId.value && pages.data && !pages.isRefetching && !pages.items.some(({ id }) => id === newestId.value),
)
</script>

<template>
  <div class="page">
    <h1 class="unseen">{{ t('following') }}</h1>
    <div class="pill" role="status">
      <Button v-if="hasNew" round type="primary" @click="refreshScreen">↑ {{ t('newPosts') }}</Button>
    </div>
    <PostGrid :pages :empty="t('emptyFeed')"
      ><RouterLink to="/" class="link">{{ t('discover') }}</RouterLink></PostGrid
    >
  </div>
</template>

<style scoped>
.pill {
  position: fixed;
  top: 64px;
  left: 50%;
  z-index: 5;
  filter: drop-shadow(0 2px 6px #0005);
  transform: translateX(-50%);
}
</style>
