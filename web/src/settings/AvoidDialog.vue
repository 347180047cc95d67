<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Button } from 'vant'
import { reactive } from 'vue'
import { useRouter } from 'vue-router'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import { profileQuery } from '@/profile/queries'
import ModalDialog from '@/ui/ModalDialog.vue'
import { useAvoidance } from './avoiding'

const { id } = defineProps<{ id: number }>()
defineEmits<{ close: [] }>()
const router = useRouter()
const query = reactive(useQuery(profileQuery(id)))
const mute = useAvoidance(id, 'muted')
// Their profile is the one page of theirs that a blocker still sees.
const block = useAvoidance(id, 'blocked', () => router.replace(`/users/${id}`))
</script>

<template>
  <ModalDialog v-slot="{ close }" :title="t('blockOrMute')" @close="$emit('close')">
    <QueryResult v-slot="{ data: { info } }" :query>
      <p>{{ t('muteMeans') }}</p>
      <Button round v-bind="mute.attrs" @click="(mute.run(!info?.muting), close())">{{
        t(info?.muting ? 'unmute' : 'mute')
      }}</Button>
      <p>{{ t('blockMeans') }}</p>
      <Button round type="primary" v-bind="block.attrs" @click="(block.run(!info?.blocking), close())">{{
        t(info?.blocking ? 'unblock' : 'block')
      }}</Button>
    </QueryResult>
  </ModalDialog>
</template>
