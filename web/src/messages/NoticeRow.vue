<script setup lang="ts">
import { computed } from 'vue'
import type { Notice } from '@/api/types'
import { t, type TextKey } from '@/language/language'
import { toMinute } from '@/ui/dates'
import UserAvatar from '@/ui/UserAvatar.vue'

const ACTS = { like: 'likedYours', comment: 'commentedYours', reply: 'repliedYours', follow: 'followedYou' } as const
const DECISIONS: Partial<Record<string, TextKey>> = {
  hide: 'yoursHidden',
  restore: 'yoursRestored',
  approve: 'yoursApproved',
  delete: 'yoursDeleted',
  'delete-image': 'yoursDeleted',
  ban: 'youWereBanned',
  unban: 'yourBanLifted',
}
const THINGS: Partial<Record<string, TextKey>> = { blog: 'ownPost', comment: 'ownComment', user: 'ownProfile' }

const { notice } = defineProps<{ notice: Notice; isNew: boolean }>()

const headline = computed(() => {
  const { kind, actors, count, action, target } = notice
  if (kind === 'moderation')
    return t(DECISIONS[action ?? ''] ?? 'yoursDecided', t(THINGS[target?.split(':')[0] ?? ''] ?? 'ownPhoto'))
  const names = actors.map(({ id, nickName }) => nickName || t('userNumber', id)).join(t('listSeparator'))
  return t(ACTS[kind], count > actors.length ? t('andOthers', names, count - actors.length) : names)
})

const address = computed(() => {
  const { kind, blogId, commentId, actors, count, action } = notice
  if (kind === 'follow') return count === 1 && actors[0] ? `/users/${actors[0].id}` : '/me?list=followers'
  if (!blogId || action === 'delete') return '/me'
  return { path: `/posts/${blogId}`, query: { comment: commentId } }
})
</script>

<template>
  <li>
    <RouterLink :to="address" class="card row">
      <UserAvatar
        v-if="notice.actors[0]"
        :id="notice.actors[0].id"
        :name="notice.actors[0].nickName"
        :icon="notice.actors[0].icon"
        :size="40"
      />
      <img v-else src="@/shell/logo.svg" alt="" width="40" height="40" />
      <div class="grow">
        <p class="typed">
          <strong>{{ headline }}</strong>
        </p>
        <p v-if="notice.text" class="typed quoted">{{ notice.text }}</p>
        <time class="muted">{{ toMinute(notice.time) }}</time>
      </div>
      <span v-if="isNew" class="new">{{ t('unread') }}</span>
    </RouterLink>
  </li>
</template>

<style scoped>
.quoted {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.new {
  flex: none;
  color: var(--brand);
  font-size: 12px;
}
</style>
