<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import { useRoute } from 'vue-router'
import { todayQuery } from '@/account/account'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import VisitExplorer from './VisitExplorer.vue'

defineProps<{ scope: string }>()
const heading = useRoute().meta.title ?? 'numbers'
const query = reactive(useQuery(todayQuery))
</script>

<template>
  <div class="page narrow">
    <h1>{{ t(heading) }}</h1>
    <QueryResult v-slot="{ data: today }" :query><VisitExplorer :scope :today /></QueryResult>
  </div>
</template>
