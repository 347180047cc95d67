<script setup lang="ts">
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import { numbered, usePages } from '@/cache/pages'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'

const pages = usePages(() => ({
  queryKey: keys.hot,
  fetchPage: numbered((query) => data(api.GET('/blog/hot', { params: { query } }))),
}))
</script>

<template>
  <div class="page">
    <h1 class="unseen">{{ t('discover') }}</h1>
    <PostGrid :pages
      ><RouterLink to="/compose" class="link">{{ t('newPost') }}</RouterLink></PostGrid
    >
  </div>
</template>
