<script setup lang="ts">
import { Button } from 'vant'
import { onMounted, useTemplateRef } from 'vue'
import { t } from '@/language/language'

defineProps<{ title: string }>()
defineEmits<{ close: [] }>()

// The native dialog holds the keyboard's focus and gives it back, which Vant's does not.
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())
</script>

<template>
  <dialog ref="dialog" :aria-label="title" @close="$emit('close')">
    <div class="stack">
      <div class="row">
        <h2 class="grow">{{ title }}</h2>
        <Button round @click="dialog?.close()">{{ t('cancel') }}</Button>
      </div>
      <slot :close="() => dialog?.close()" />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: min(440px, 92vw);
  max-height: 76vh;
  padding: 16px;
  border: 0;
  border-radius: 16px;
  color: inherit;
}
dialog::backdrop {
  background: #0008;
}
</style>
