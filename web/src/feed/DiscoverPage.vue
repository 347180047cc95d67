<script setup lang="ts">
import { api } from '@/api/client'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'
import { usePostPages } from '@/post/posts'

const pages = usePostPages((query) => api.GET('/blog/hot', { params: { query } }))
</script>

<template>
  <div class="page">
    <h1 class="unseen">{{ t('discover') }}</h1>
    <PostGrid :pages
      ><RouterLink to="/compose" class="link">{{ t('newPost') }}</RouterLink></PostGrid
    >
  </div>
</template>
