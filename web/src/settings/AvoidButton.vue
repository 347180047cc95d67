<script setup lang="ts">
import { ref } from 'vue'
import { useLoginDetour } from '@/account/detour'
import { isMe, session } from '@/account/session'
import { t } from '@/language/language'
import AvoidDialog from './AvoidDialog.vue'

defineProps<{ id: number }>()
const logInFirst = useLoginDetour()
const open = ref(false)
</script>

<template>
  <button v-if="!isMe(id)" type="button" class="link" @click="session ? (open = true) : logInFirst('logInToAvoid')">
    {{ t('blockOrMute') }}
  </button>
  <AvoidDialog v-if="open" :id @close="open = false" />
</template>
