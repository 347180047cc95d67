<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Button } from 'vant'
import { computed, reactive, ref } from 'vue'
import { session } from '@/account/session'
import { api, byId, data } from '@/api/client'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import StateNote from '@/moderation/StateNote.vue'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import ConfirmButton from '@/ui/ConfirmButton.vue'
import { toMinute } from '@/ui/dates'
import { notify } from '@/ui/notice'
import { setBanned, useDecision } from './actions'
import BanDialog from './BanDialog.vue'
import CommentList from './CommentList.vue'
import CopyView from './CopyView.vue'
import HideButtons from './HideButtons.vue'
import PostList from './PostList.vue'
import { rolesOf } from './roles'

const { id } = defineProps<{ id: number }>()

const fetchUser = (masked: boolean) =>
  data(api.GET('/admin/users/{id}', { params: { path: { id }, query: { masked } } }))
const query = reactive(
  useQuery({
    queryKey: keys.consoleList('user', id),
    async queryFn() {
      const [user, info] = await Promise.all([fetchUser(true), data(api.GET('/user/info/{id}', byId(id)))])
      const { nickName, icon, city, introduce } = info.withheld ?? { ...user, ...info }
      return { user, info, text: { nickName, city, introduce, photos: icon ? [icon] : [] } }
    },
  }),
)

const wholePhone = ref<string>()
const showPhone = useAction({ perform: async () => (wholePhone.value = (await fetchUser(false)).phone), outdates: [] })
const banning = ref(false)
const unban = useDecision(() => setBanned(id, false))
const endSessions = useDecision(() => api.DELETE('/admin/users/{id}/sessions', byId(id)), {
  done: () => notify(t('sessionsEnded')),
})
const setModerator = useDecision((moderator: boolean) =>
  api.PUT('/admin/moderators/{userId}/{moderator}', { params: { path: { userId: id, moderator } } }),
)

const shown = ref<'posts' | 'comments'>('posts')
const lists = computed(() => (['posts', 'comments'] as const).map((value) => ({ value, text: t(value) })))
</script>

<template>
  <QueryResult v-slot="{ data: { user, info, text } }" :query>
    <div class="card stack">
      <CopyView :copy="text" />
      <div class="row wrap">
        <span class="muted grow"
          >user:{{ id }} · {{ wholePhone ?? user.phone }} · {{ t('joined') }} {{ toMinute(user.createTime) }}
          <strong>{{ rolesOf(user) }}</strong></span
        >
        <template v-if="session?.admin">
          <button v-if="!wholePhone" type="button" class="link" v-bind="showPhone.attrs" @click="showPhone.run()">
            {{ t('showPhone') }}
          </button>
          <RouterLink :to="`/console/history/user:${id}`" class="link">{{ t('history') }}</RouterLink>
        </template>
        <RouterLink :to="`/users/${id}`" class="link">{{ t('profile') }}</RouterLink>
      </div>
      <StateNote :of="info" />
      <p v-if="user.banned" class="callout">
        <strong>{{ user.bannedUntil ? t('bannedUntil', toMinute(user.bannedUntil)) : t('bannedForGood') }}</strong>
        {{ user.banReason }}
      </p>
      <div class="row wrap">
        <HideButtons :target="`user:${id}`" :state="info.state" :version="info.version" />
        <Button v-if="user.banned" round v-bind="unban.attrs" @click="unban.run()">{{ t('unban') }}</Button>
        <Button v-else round @click="banning = true">{{ t('ban') }}</Button>
        <ConfirmButton
          :label="t('endSessions')"
          :question="t('endSessionsQuestion')"
          :busy="endSessions.busy"
          @confirm="endSessions.run()"
        />
        <ConfirmButton
          v-if="session?.admin && !user.admin"
          :label="t(user.moderator ? 'removeModerator' : 'addModerator')"
          :question="t('roleQuestion', user.nickName)"
          :busy="setModerator.busy"
          @confirm="setModerator.run(!user.moderator)"
        />
      </div>
    </div>
    <BanDialog v-if="banning" :user-id="id" :name="user.nickName" @close="banning = false" />
    <ChoiceChips v-model="shown" :label="t('users')" :options="lists" />
    <PostList v-if="shown === 'posts'" :user-id="id" />
    <CommentList v-else :user-id="id" />
  </QueryResult>
</template>
