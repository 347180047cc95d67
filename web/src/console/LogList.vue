<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { api, data } from '@/api/client'
import type { LogEntry } from '@/api/types'
import { keys } from '@/cache/keys'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import TextField from '@/form/TextField.vue'
import { useTyping } from '@/form/typing'
import { t, type TextKey } from '@/language/language'
import { toMinute } from '@/ui/dates'

const ACTIONS: Record<LogEntry['action'], TextKey> = {
  hide: 'hide',
  restore: 'restore',
  approve: 'approve',
  keep: 'keep',
  delete: 'delete',
  ban: 'ban',
  unban: 'unban',
  feature: 'feature',
  unfeature: 'unfeature',
  'end-sessions': 'endSessions',
  'delete-image': 'deletePhoto',
  'add-moderator': 'addModerator',
  'remove-moderator': 'removeModerator',
  'set-words': 'words',
  'view-phone': 'showPhone',
}
const isTarget = (text: string) => /^(blog|comment|user):\d+$/i.test(text)

const typed = ref(String(useRoute().query.target ?? ''))
const target = computed(() => (isTarget(typed.value.trim()) ? typed.value.trim() : undefined))
const typing = useTyping(() => target.value)
const pages = usePages(() => ({
  queryKey: keys.consoleList('log', target.value),
  fetchPage: (cursor?: string) =>
    data(api.GET('/admin/log', { params: { query: { target: target.value, cursor, size: 50 } } })),
  enabled: !typing.value,
}))
</script>

<template>
  <div class="card stack">
    <TextField
      v-model="typed"
      name="target"
      type="search"
      :label="t('target')"
      placeholder="blog:7, comment:7, user:7"
    />
    <table v-if="pages.items.length">
      <thead>
        <tr>
          <th v-for="name in ['time', 'moderator', 'action', 'target', 'reason'] as const" :key="name">
            {{ t(name) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="entry in pages.items" :key="entry.id">
          <td>{{ toMinute(entry.time) }}</td>
          <td>
            <RouterLink v-if="entry.moderatorId" :to="`/console/users/${entry.moderatorId}`" class="link"
              >user:{{ entry.moderatorId }}</RouterLink
            >
            <template v-else>{{ t('checker') }}</template>
          </td>
          <td>{{ t(ACTIONS[entry.action]) }}</td>
          <td>
            <RouterLink v-if="isTarget(entry.target)" :to="`/console/history/${entry.target}`" class="link">{{
              entry.target
            }}</RouterLink>
            <template v-else>{{ entry.target }}</template>
          </td>
          <td>{{ entry.reason }}</td>
        </tr>
      </tbody>
    </table>
  </div>
  <ListEnd :pages :empty="t('nothingYet')" />
</template>
