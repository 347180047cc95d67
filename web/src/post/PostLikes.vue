<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { api, byId, data } from '@/api/client'
import type { Post } from '@/api/types'
import { keys } from '@/cache/keys'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import UserAvatar from '@/ui/UserAvatar.vue'
import LikeButton from './LikeButton.vue'

const { post } = defineProps<{ post: Post }>()
const { data: likers, error } = useQuery({
  queryKey: keys.likers(post.id),
  queryFn: () => data(api.GET('/blog/likes/{id}', byId(post.id))),
})
</script>

<template>
  <div class="row wrap">
    <LikeButton :post />
    <ul v-if="likers" :aria-label="t('likers')">
      <li v-for="user in likers" :key="user.id">
        <RouterLink :to="`/users/${user.id}`" class="link" :aria-label="user.nickName" :title="user.nickName">
          <UserAvatar :id="user.id" :name="user.nickName" :icon="user.icon" />
        </RouterLink>
      </li>
    </ul>
    <ErrorLine v-else :text="error?.message" />
  </div>
</template>

<style scoped>
ul,
li {
  display: flex;
}
</style>
