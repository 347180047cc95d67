<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import PostItem from './PostItem.vue'
import { featuredQuery } from './queries'

const query = reactive(useQuery(featuredQuery))
</script>

<template>
  <p class="muted">{{ t('featuredHint') }}</p>
  <QueryResult v-slot="{ data: posts }" :query>
    <ul class="stack">
      <PostItem v-for="post in posts" :key="post.id" :post featured />
    </ul>
  </QueryResult>
</template>
