<script setup lang="ts">
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import { usePages } from '@/cache/pages'
import { t } from '@/language/language'
import UserList from '@/profile/UserList.vue'
import type { Avoidance } from './avoiding'
import UndoButton from './UndoButton.vue'

const { kind } = defineProps<{ kind: Avoidance }>()
const pages = usePages(() => ({
  queryKey: keys.avoided(kind),
  fetchPage: (cursor) => data(api.GET(`/user/${kind}`, { params: { query: { cursor, size: 30 } } })),
}))
</script>

<template>
  <div class="page narrow">
    <h1>{{ t(kind) }}</h1>
    <p class="muted">{{ t(kind === 'blocked' ? 'blockMeans' : 'muteMeans') }}</p>
    <UserList v-slot="{ user }" :pages><UndoButton :id="user.id" :kind /></UserList>
  </div>
</template>
