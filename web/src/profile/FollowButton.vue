<script setup lang="ts">
import { Button } from 'vant'
import { isMe } from '@/account/session'
import { api } from '@/api/client'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import { t } from '@/language/language'

const { id } = defineProps<{ id: number; following: boolean }>()

const follow = useAction({
  key: ['follow', id],
  // A guest who tapped Follow may turn out to be this very user.
  perform: async (isFollow: boolean) =>
    isMe(id) || api.PUT('/follow/{id}/{isFollow}', { params: { path: { id, isFollow } } }),
  outdates: [keys.users, keys.posts, keys.feed, keys.newestInFeed],
  loginReason: 'logInToFollow',
  toggles: true,
})
</script>

<template>
  <Button
    v-if="!isMe(id)"
    round
    :type="following ? 'default' : 'primary'"
    v-bind="follow.attrs"
    @click="follow.run(!following)"
  >
    {{ t(following ? 'unfollow' : 'follow') }}
  </Button>
</template>
