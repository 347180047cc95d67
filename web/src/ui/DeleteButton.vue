<script setup lang="ts">
import { Button } from 'vant'
import { ref } from 'vue'
import { t } from '@/language/language'
import ErrorLine from './ErrorLine.vue'
import { useAction } from './loading'
import ModalDialog from './ModalDialog.vue'

const props = defineProps<{ question: string; remove: () => Promise<unknown> }>()
const asking = ref(false)
const confirm = useAction(async () => {
  await props.remove()
  asking.value = false
})
</script>

<template>
  <button type="button" class="link" @click="asking = true">{{ t('delete') }}</button>
  <ModalDialog v-if="asking" :title="question" @close="asking = false">
    <ErrorLine :text="confirm.error" />
    <Button round type="primary" :disabled="confirm.busy" @click="confirm.run()">{{ t('delete') }}</Button>
  </ModalDialog>
</template>
