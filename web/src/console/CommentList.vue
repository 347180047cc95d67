<script setup lang="ts">
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import { t } from '@/language/language'
import StateNote from '@/moderation/StateNote.vue'
import FoldedText from '@/ui/FoldedText.vue'
import HideButtons from './HideButtons.vue'
import ItemHead from './ItemHead.vue'

const { userId } = defineProps<{ userId?: number }>()

const pages = usePages(() => ({
  queryKey: keys.consoleList('comments', userId),
  fetchPage: (cursor?: string) => data(api.GET('/admin/comments', { params: { query: { userId, cursor, size: 30 } } })),
}))
</script>

<template>
  <ul class="stack">
    <li v-for="comment in pages.items" :key="comment.id" class="card stack">
      <ItemHead
        :target="`comment:${comment.id}`"
        :user-id="comment.userId"
        :name="comment.name"
        :time="comment.createTime"
        :post-id="comment.blogId"
      />
      <div class="row wrap">
        <div class="grow"><FoldedText :text="comment.content" /></div>
        <HideButtons :target="`comment:${comment.id}`" :state="comment.state" />
      </div>
      <StateNote :of="comment" />
    </li>
  </ul>
  <ListEnd :pages :empty="t('noComments')" />
</template>
