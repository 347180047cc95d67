<script setup lang="ts">
import type { ListedUser } from '@/api/types'
import ListEnd from '@/cache/ListEnd.vue'
import type { Pages } from '@/cache/pages'
import { t } from '@/language/language'
import MarkedText from '@/search/MarkedText.vue'
import UserAvatar from '@/ui/UserAvatar.vue'
import FollowButton from './FollowButton.vue'

defineProps<{ pages: Pages<ListedUser>; empty?: string }>()
</script>

<template>
  <div>
    <ul>
      <li v-for="user in pages.items" :key="user.id" class="card row">
        <RouterLink :to="`/users/${user.id}`" class="row grow tap">
          <UserAvatar :id="user.id" :name="user.nickName" :icon="user.icon" :size="40" />
          <div>
            <p class="name"><MarkedText :text="user.nickName || t('userNumber', user.id)" /></p>
            <p v-if="user.followsMe" class="muted">{{ t('followsMe') }}</p>
          </div>
        </RouterLink>
        <slot :user><FollowButton :id="user.id" :following="user.following" /></slot>
      </li>
    </ul>
    <ListEnd :pages :empty="empty ?? t('nobody')" />
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
  gap: 10px;
}
</style>
