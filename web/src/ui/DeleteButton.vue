<script setup lang="ts">
import { Button } from 'vant'
import { ref } from 'vue'
import { t, type TextKey } from '@/language/language'
import ErrorLine from './ErrorLine.vue'
import { useAction } from './loading'
import ModalDialog from './ModalDialog.vue'

const { label = 'delete', remove } = defineProps<{ label?: TextKey; question: string; remove: () => unknown }>()
const asking = ref(false)
const confirm = useAction(async () => {
  await remove()
  asking.value = false
})
</script>

<template>
  <button type="button" class="link" @click="asking = true">{{ t(label) }}</button>
  <ModalDialog v-if="asking" :title="question" @close="asking = false">
    <ErrorLine :text="confirm.error" />
    <Button round type="primary" :disabled="confirm.busy" @click="confirm.run()">{{ t(label) }}</Button>
  </ModalDialog>
</template>
