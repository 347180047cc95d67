<script setup lang="ts">
import { api, data } from '@/api/client'
import { t } from '@/language/language'
import ListEnd from '@/ui/ListEnd.vue'
import { numbered, usePages } from '@/ui/pages'
import UserAvatar from '@/ui/UserAvatar.vue'

const { id, kind } = defineProps<{ id: number; kind: 'followers' | 'following' | 'common' }>()
const path = { id }
const pages = usePages(
  kind === 'common'
    ? numbered((query) => data(api.GET('/follow/common/{id}', { params: { path, query } })))
    : (cursor) => data(api.GET(`/follow/${kind}/{id}`, { params: { path, query: { cursor, size: 30 } } })),
)
</script>

<template>
  <div>
    <ul>
      <li v-for="user in pages.items" :key="user.id">
        <RouterLink :to="`/users/${user.id}`" class="card row">
          <UserAvatar :id="user.id" :name="user.nickName" :icon="user.icon" :size="40" />
          <span class="one-line">{{ user.nickName }}</span>
        </RouterLink>
      </li>
    </ul>
    <ListEnd :pages :empty="t('nobody')" />
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
  gap: 10px;
}
</style>
