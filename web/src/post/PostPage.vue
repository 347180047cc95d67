<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import QueryResult from '@/cache/QueryResult.vue'
import { useCommentDraft } from '@/comment/sending'
import UnsentText from '@/draft/UnsentText.vue'
import PostView from './PostView.vue'
import { postQuery } from './queries'

const { id } = defineProps<{ id: number }>()
const query = reactive(useQuery(postQuery(id)))
const comment = useCommentDraft(id)
</script>

<template>
  <div class="page narrow">
    <QueryResult :query>
      <template #default="{ data: post }"><PostView :post /></template>
      <template #gone><UnsentText :texts="[comment.content]" /></template>
    </QueryResult>
  </div>
</template>

<style scoped>
@media (min-width: 1000px) {
  .page:has(> .gallery) {
    display: grid;
    grid-template-rows: repeat(3, auto) 1fr;
    grid-template-columns: minmax(0, 1fr) 440px;
    align-items: start;
    max-width: 1080px;
  }
}
</style>
