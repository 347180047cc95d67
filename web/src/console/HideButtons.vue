<script setup lang="ts">
import { Button } from 'vant'
import { ref } from 'vue'
import FieldForm from '@/form/FieldForm.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import type { Standing } from '@/moderation/standing'
import ModalDialog from '@/ui/ModalDialog.vue'
import { setHidden, useDecision } from './actions'

const { target, version } = defineProps<{ target: string; state: Standing['state']; version?: number }>()

const asking = ref(false)
const reason = ref('')
const hide = useDecision(() => setHidden(target, true, { reason: reason.value }), {
  done: () => (asking.value = false),
  showsError: true,
})
const show = useDecision(() => setHidden(target, false, { version }))
</script>

<template>
  <Button v-if="state !== 'hidden'" round @click="asking = true">{{ t('hide') }}</Button>
  <Button v-if="state !== 'live'" round v-bind="show.attrs" @click="show.run()">
    {{ t(state === 'held' ? 'approve' : 'restore') }}
  </Button>
  <ModalDialog v-if="asking" :title="t('hideQuestion')" @close="asking = false">
    <FieldForm :error="hide.error" @submit="hide.run()">
      <TextField v-model="reason" name="reason" autofocus :limit="200" :label="t('reason')" :hint="t('hideHint')" />
      <template #submit>
        <Button round type="primary" native-type="submit" v-bind="hide.attrs">{{ t('hide') }}</Button>
      </template>
    </FieldForm>
  </ModalDialog>
</template>
