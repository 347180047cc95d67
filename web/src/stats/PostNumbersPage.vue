<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import { mayManage } from '@/account/session'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import { postQuery } from '@/post/queries'
import NotAllowed from '@/ui/NotAllowed.vue'
import NumbersPage from './NumbersPage.vue'

const { id } = defineProps<{ id: number }>()
const query = reactive(useQuery(postQuery(id)))
</script>

<template>
  <QueryResult v-slot="{ data: post }" :query>
    <NumbersPage v-if="mayManage(post.userId)" :scope="`blog:${id}`" />
    <NotAllowed v-else :reason="t('authorOnly')" />
  </QueryResult>
</template>
