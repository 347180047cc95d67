<script setup lang="ts">
import { Button } from 'vant'
import { onActivated } from 'vue'
import { isMe, session } from '@/account/session'
import { api, byId, data } from '@/api/client'
import { t } from '@/language/language'
import { useNavigation } from '@/shell/navigation'
import ErrorLine from '@/ui/ErrorLine.vue'
import { useAction, useLoad } from '@/ui/loading'

const { id } = defineProps<{ id: number }>()
const emit = defineEmits<{ changed: [] }>()
const { requireLogin } = useNavigation()
const follows = useLoad(
  async () => session.value !== null && !isMe(id) && data(api.GET('/follow/or/not/{id}', byId(id))),
)
onActivated(follows.reload)

const toggle = useAction(async () => {
  if (!requireLogin()) return
  await api.PUT('/follow/{id}/{isFollow}', { params: { path: { id, isFollow: !follows.value } } })
  await follows.reload()
  emit('changed')
})
</script>

<template>
  <template v-if="!isMe(id)">
    <Button
      v-if="follows.value !== undefined || follows.error"
      round
      size="small"
      :type="follows.value ? 'default' : 'primary'"
      @click="toggle.run()"
      >{{ t(follows.value ? 'unfollow' : 'follow') }}</Button
    >
    <ErrorLine :text="toggle.error || follows.error" />
  </template>
</template>
