<script setup lang="ts">
import { computed } from 'vue'
import { isMe, isModerator } from '@/account/session'
import { t } from '@/language/language'
import ReportButton from '@/moderation/ReportButton.vue'
import StateNote from '@/moderation/StateNote.vue'
import AvoidButton from '@/settings/AvoidButton.vue'
import UndoButton from '@/settings/UndoButton.vue'
import FoldedText from '@/ui/FoldedText.vue'
import UserAvatar from '@/ui/UserAvatar.vue'
import FollowButton from './FollowButton.vue'
import OwnLinks from './OwnLinks.vue'
import type { Profile } from './queries'

const { user } = defineProps<{ user: Profile }>()

const facts = computed(() => {
  const { city, gender, birthday, hideBirthday } = user.info ?? {}
  return [city, gender !== undefined && t(gender ? 'female' : 'male'), !hideBirthday && birthday].filter(Boolean)
})
</script>

<template>
  <div class="card stack">
    <div class="row wrap">
      <UserAvatar
        :id="user.id"
        :name="user.nickName"
        :icon="user.icon"
        :size="64"
        :guarded="user.banned || user.leaving"
      />
      <div class="name">
        <h1>{{ user.nickName || t('hiddenName') }}</h1>
        <p class="muted">{{ facts.join(' · ') }}</p>
      </div>
      <UndoButton v-if="user.info?.blocking" :id="user.id" kind="blocked" />
      <FollowButton v-else :id="user.id" :following="user.following" />
      <AvoidButton :id="user.id" />
      <ReportButton :target="`user:${user.id}`" :author-id="user.id" />
      <RouterLink v-if="isModerator() && !isMe(user.id)" :to="`/console/users/${user.id}`" class="link">{{
        t('moderate')
      }}</RouterLink>
    </div>
    <p v-if="user.info?.blocking || user.info?.muting" role="status" class="muted">
      {{ t(user.info.blocking ? 'youBlocked' : 'youMuted') }}
    </p>
    <p v-if="user.leaving" class="muted">{{ t('leaving') }}</p>
    <FoldedText v-if="user.info?.introduce" :text="user.info.introduce" />
    <StateNote :of="{ state: user.info?.state, reason: user.info?.reason, authorBanned: user.banned }">
      <template v-if="user.info?.withheld">{{ t('withheldProfile', user.info.withheld.nickName) }}</template>
    </StateNote>
    <OwnLinks v-if="isMe(user.id)" />
  </div>
</template>

<style scoped>
.name {
  flex: 1 1 110px;
}
</style>
