<script setup lang="ts">
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import { t } from '@/language/language'
import { toMinute } from '@/ui/dates'
import CopyView from './CopyView.vue'

/** As many as one answer holds. */
const FULL = 200

const { target } = defineProps<{ target: string }>()

const pages = usePages(() => ({
  queryKey: keys.consoleList('history', target),
  async fetchPage(cursor = '0') {
    const copies = await data(
      api.GET('/admin/history/{target}', { params: { path: { target }, query: { after: Number(cursor) } } }),
    )
    return { list: copies.map((copy) => ({ ...copy, id: copy.version })), cursor: copies[FULL - 1]?.version.toString() }
  },
}))
</script>

<template>
  <div class="row">
    <span class="muted grow">{{ target }}</span>
    <RouterLink :to="{ path: '/console/log', query: { target } }" class="link">{{ t('log') }}</RouterLink>
  </div>
  <ol class="stack">
    <li v-for="copy in pages.items" :key="copy.id" class="card stack">
      <p class="muted">
        {{ t('version', copy.version) }} · <time>{{ toMinute(copy.time) }}</time>
      </p>
      <CopyView :copy />
    </li>
  </ol>
  <ListEnd :pages :empty="t('nothingYet')" />
</template>
