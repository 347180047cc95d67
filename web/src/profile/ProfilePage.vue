<script setup lang="ts">
import { computed, onActivated, ref } from 'vue'
import { isMe } from '@/account/session'
import { api } from '@/api/client'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'
import { usePostPages } from '@/post/posts'
import { useNavigation } from '@/shell/navigation'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import { useLoad } from '@/ui/loading'
import LoadState from '@/ui/LoadState.vue'
import UserAvatar from '@/ui/UserAvatar.vue'
import FollowButton from './FollowButton.vue'
import OwnLinks from './OwnLinks.vue'
import { loadProfile } from './profile'
import UserList from './UserList.vue'

type Tab = 'posts' | 'followers' | 'following' | 'common'

const { id } = defineProps<{ id: number }>()
const { requireLogin } = useNavigation()
const loaded = useLoad(() => loadProfile(id))
const user = computed(() => loaded.value)
onActivated(() => user.value && loaded.reload())
const pages = usePostPages(
  (page) => api.GET('/blog/of/user', { params: { query: { id, ...page } } }),
  () => isMe(id),
)

const tab = ref<Tab>('posts')
const tabs = computed(() => {
  const counts = { posts: '', followers: user.value?.info?.fans, following: user.value?.info?.followee, common: '' }
  const names: Tab[] = isMe(id) ? ['posts', 'followers', 'following'] : ['posts', 'followers', 'following', 'common']
  return names.map((value) => ({ value, text: `${t(value)} ${counts[value]}` }))
})
</script>

<template>
  <div class="page">
    <template v-if="user">
      <div class="card stack">
        <div class="row wrap">
          <UserAvatar :id :name="user.nickName" :icon="user.icon" :size="64" />
          <div class="grow">
            <h1>{{ user.nickName }}</h1>
            <p class="muted">{{ user.info?.city }}</p>
          </div>
          <FollowButton :id @changed="loaded.reload" />
        </div>
        <p v-if="user.info?.introduce" class="typed">{{ user.info.introduce }}</p>
        <OwnLinks v-if="isMe(id)" />
      </div>
      <ChoiceChips v-if="user.info" v-model="tab" :label="t('profile')" :options="tabs" />
      <button v-else type="button" class="link" @click="requireLogin">{{ t('logInForMore') }}</button>
      <PostGrid v-if="tab === 'posts'" :pages />
      <UserList v-else :id :key="`${tab} ${user.info?.fans}`" :kind="tab" />
    </template>
    <LoadState v-else :error="loaded.error" @retry="loaded.reload" />
  </div>
</template>
