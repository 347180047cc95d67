<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import { isMe } from '@/account/session'
import QueryResult from '@/cache/QueryResult.vue'
import { useChanges } from '@/draft/edit'
import UnsentText from '@/draft/UnsentText.vue'
import { t } from '@/language/language'
import { postQuery } from '@/post/queries'
import NotAllowed from '@/ui/NotAllowed.vue'
import type { PostFields } from './fields'
import { upgradeEdit } from './firstRelease'
import PostEditor from './PostEditor.vue'

const { id } = defineProps<{ id: number }>()
const query = reactive(useQuery(postQuery(id)))
const subject = `post.${id}`
const changes = useChanges<PostFields>(subject)
upgradeEdit(id, changes)
</script>

<template>
  <div class="page narrow">
    <QueryResult :query>
      <template #default="{ data: post }">
        <PostEditor v-if="isMe(post.userId)" :post :subject />
        <NotAllowed v-else :reason="t('authorOnly')" />
      </template>
      <template #gone><UnsentText :texts="[changes.title?.to, changes.content?.to]" /></template>
    </QueryResult>
  </div>
</template>
