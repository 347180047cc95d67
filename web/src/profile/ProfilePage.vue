<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { computed, reactive, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useLoginDetour } from '@/account/detour'
import LogOutButton from '@/account/LogOutButton.vue'
import { isMe, session } from '@/account/session'
import { usePages } from '@/cache/pages'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'
import { postsOf } from '@/post/queries'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import ProfileCard from './ProfileCard.vue'
import { peopleOf, profileQuery, type Relation } from './queries'
import UserList from './UserList.vue'

const { id } = defineProps<{ id: number }>()
const route = useRoute()
const router = useRouter()
const logInFirst = useLoginDetour()

// The chosen list is in the address, so that Back returns to it.
const relations: Relation[] = isMe(id) ? ['followers', 'following'] : ['followers', 'following', 'common']
const shown = computed<Relation | 'posts'>({
  get: () => (session.value && relations.find((relation) => relation === route.query.list)) ?? 'posts',
  set: (list) => router.replace({ query: list === 'posts' ? {} : { list } }),
})

const query = reactive(useQuery(profileQuery(id)))
const posts = usePages(() => ({ ...postsOf('user', id), enabled: shown.value === 'posts' }))
const people = usePages(() => ({
  ...peopleOf(id, shown.value === 'posts' ? 'followers' : shown.value),
  enabled: shown.value !== 'posts',
}))
watch(shown, () => query.refetch())

const choices = computed(() => {
  const { posts: postCount, fans, followee } = query.data?.info ?? {}
  const counts = { posts: postCount, followers: fans, following: followee, common: undefined }
  const onScreen = shown.value === 'posts' ? posts.total : people.total
  return (['posts', ...relations] as const).map((value) => {
    const count = value === shown.value && value !== 'common' ? (onScreen ?? counts[value]) : counts[value]
    return { value, text: `${t(value)} ${count ?? ''}` }
  })
})
</script>

<template>
  <div class="page">
    <QueryResult v-slot="{ data: user }" :query>
      <ProfileCard :user />
      <ChoiceChips v-if="session" v-model="shown" :label="t('profile')" :options="choices" />
      <button v-else type="button" class="link" @click="logInFirst('logInToSeePeople')">{{ t('logInForMore') }}</button>
      <PostGrid v-if="shown === 'posts'" :pages="posts" />
      <UserList v-else :pages="people" />
    </QueryResult>
    <LogOutButton v-if="isMe(id) && query.isError && !query.data" />
  </div>
</template>
