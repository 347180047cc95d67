<script setup lang="ts">
import { Button } from 'vant'
import { computed } from 'vue'
import { api, optional } from '@/api/client'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'
import { shared } from '@/post/posts'
import { usePages } from '@/ui/pages'
import { useNewestId } from './newest'

const pages = usePages(async (cursor) => {
  const page = await optional(api.GET('/blog/of/follow', { params: { query: { cursor, size: 12 } } }))
  return { list: page?.list.map(shared) ?? [], cursor: page?.cursor }
})

const newest = useNewestId()
const hasNew = computed(
  () => newest.value !== undefined && !pages.loading && !pages.items.some((post) => post.id === newest.value),
)

function showNew() {
  newest.value = undefined
  scrollTo({ top: 0 })
  void pages.restart()
}
</script>

<template>
  <div class="page">
    <h1 class="unseen">{{ t('following') }}</h1>
    <div class="pill" role="status">
      <Button v-if="hasNew" round size="small" type="primary" @click="showNew">↑ {{ t('newPosts') }}</Button>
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
