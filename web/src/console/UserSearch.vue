<script setup lang="ts">
import { ref } from 'vue'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import TextField from '@/form/TextField.vue'
import { useTyping } from '@/form/typing'
import { t } from '@/language/language'
import { toMinute } from '@/ui/dates'
import { rolesOf } from './roles'

const q = ref('')
const typing = useTyping(() => q.value)
const pages = usePages(() => ({
  queryKey: keys.consoleList('users', q.value),
  fetchPage: (cursor?: string) =>
    data(api.GET('/admin/users', { params: { query: { q: q.value, masked: true, cursor, size: 30 } } })),
  enabled: !typing.value,
}))
</script>

<template>
  <div class="card stack">
    <TextField v-model="q" name="q" type="search" :label="t('findUser')" />
    <table v-if="pages.items.length">
      <thead>
        <tr>
          <th>ID</th>
          <th>{{ t('nickName') }}</th>
          <th>{{ t('phone') }}</th>
          <th>{{ t('joined') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="user in pages.items" :key="user.id">
          <td>{{ user.id }}</td>
          <td>
            <RouterLink :to="`/console/users/${user.id}`" class="link">{{
              user.nickName || t('hiddenName')
            }}</RouterLink>
            <span class="muted">{{ rolesOf(user) }}</span>
          </td>
          <td>{{ user.phone }}</td>
          <td>{{ toMinute(user.createTime) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
  <ListEnd :pages :empty="t('nobody')" />
</template>
