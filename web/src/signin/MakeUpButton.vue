<script setup lang="ts">
import { api } from '@/api/client'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import { t } from '@/language/language'

const { date } = defineProps<{ date: string }>()
const makeUp = useAction({
  key: ['makeUp', date],
  perform: () => api.POST('/user/sign/makeup', { params: { query: { date } } }),
  outdates: [keys.calendars],
})
</script>

<template>
  <button type="button" v-bind="makeUp.attrs" :aria-label="t('makeUp', date)" @click="makeUp.run()"><slot /></button>
</template>
