<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { api, byId, data } from '@/api/client'
import { keys } from '@/cache/keys'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import { t } from '@/language/language'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import NoticeRow from './NoticeRow.vue'

const FILTERS = {
  '': 'allNotices',
  like: 'likeNotices',
  comment: 'comments',
  reply: 'replyNotices',
  follow: 'followNotices',
  moderation: 'moderationNotices',
} as const

const route = useRoute()
const router = useRouter()
// The filter is in the address, so that Back returns to it.
const kind = computed({
  get: () => Object.keys(FILTERS).find((each) => each === route.query.kind) ?? '',
  set: (chosen) => router.replace({ query: chosen ? { kind: chosen } : {} }),
})
const filters = computed(() => Object.entries(FILTERS).map(([value, text]) => ({ value, text: t(text) })))
const pages = usePages(() => ({
  queryKey: keys.noticesOf(kind.value),
  fetchPage: (cursor) => data(api.GET('/notices', { params: { query: { kind: kind.value, cursor, size: 30 } } })),
}))

/** What was unread during this visit stays marked until the user leaves. */
const newIds = reactive(new Set<number>())

watchEffect(() => {
  if (pages.isFetching || pages.error) return
  const fresh = pages.items.filter(({ read }) => !read)
  fresh.forEach(({ id }) => newIds.add(id))
  // Reading covers the older notices of every kind, so a filtered list marks nothing.
  if (fresh[0] && !kind.value && !document.hidden) {
    api
      .PUT('/notices/read/{id}', byId(fresh[0].id))
      .catch((failure: unknown) => console.warn('The notices stay unread', failure))
  }
})
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('messages') }}</h1>
    <ChoiceChips v-model="kind" :label="t('messages')" :options="filters" />
    <ul class="stack">
      <NoticeRow v-for="notice in pages.items" :key="notice.id" :notice :is-new="newIds.has(notice.id)" />
    </ul>
    <ListEnd :pages :empty="t('noNotices')" />
  </div>
</template>
