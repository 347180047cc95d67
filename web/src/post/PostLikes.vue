<script setup lang="ts">
import { watch } from 'vue'
import { api, byId, data } from '@/api/client'
import type { Post } from '@/api/types'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import { useLoad } from '@/ui/loading'
import UserAvatar from '@/ui/UserAvatar.vue'
import LikeButton from './LikeButton.vue'

const { post } = defineProps<{ post: Post }>()
const likers = useLoad(() => data(api.GET('/blog/likes/{id}', byId(post.id))))
watch(() => post.isLike, likers.reload)
</script>

<template>
  <div class="row wrap">
    <LikeButton :post />
    <ul class="row" :aria-label="t('likers')">
      <li v-for="user in likers.value" :key="user.id">
        <RouterLink :to="`/users/${user.id}`" class="row" :aria-label="user.nickName" :title="user.nickName">
          <UserAvatar :id="user.id" :name="user.nickName" :icon="user.icon" :size="28" />
        </RouterLink>
      </li>
    </ul>
    <ErrorLine :text="likers.error" />
  </div>
</template>
