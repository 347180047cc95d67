<script setup lang="ts">
import { ref } from 'vue'
import { useLoginDetour } from '@/account/detour'
import { isMe, session } from '@/account/session'
import { t } from '@/language/language'
import ReportDialog from './ReportDialog.vue'

defineProps<{ target: string; authorId: number }>()

const logInFirst = useLoginDetour()
const reporting = ref(false)
</script>

<template>
  <button
    v-if="!isMe(authorId)"
    type="button"
    class="link"
    @click="session ? (reporting = true) : logInFirst('logInToReport')"
  >
    {{ t('report') }}
  </button>
  <ReportDialog v-if="reporting" :target @close="reporting = false" />
</template>
