<script setup lang="ts">
import { Button } from 'vant'
import { ref } from 'vue'
import ModalDialog from './ModalDialog.vue'

defineProps<{ label: string; question: string; busy?: boolean }>()
defineEmits<{ confirm: [] }>()
const asking = ref(false)
</script>

<template>
  <button type="button" class="link" :aria-busy="busy" :aria-disabled="busy" @click="asking = !busy">
    {{ label }}
  </button>
  <ModalDialog v-if="asking" v-slot="{ close }" :title="question" @close="asking = false">
    <Button round type="primary" @click="(close(), $emit('confirm'))">{{ label }}</Button>
  </ModalDialog>
</template>
