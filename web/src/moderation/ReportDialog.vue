<script setup lang="ts">
import { Button } from 'vant'
import { computed } from 'vue'
import { api } from '@/api/client'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import { useDraft } from '@/draft/drafts'
import FieldForm from '@/form/FieldForm.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import ModalDialog from '@/ui/ModalDialog.vue'
import { notify } from '@/ui/notice'
import { REPORT_REASONS, type ReportReason } from './standing'

const { target } = defineProps<{ target: string }>()
const emit = defineEmits<{ close: [] }>()

const blank = (): { reason: ReportReason; text: string } => ({ reason: 'spam', text: '' })
const draft = useDraft(`report.${target}`, blank())
const reasons = computed(() =>
  Object.entries(REPORT_REASONS).map(([value, text]) => ({ value: value as ReportReason, text: t(text) })),
)

const send = useAction({
  perform: () => api.POST('/reports', { body: { target, ...draft.value } }),
  outdates: [keys.console],
  done() {
    draft.value = blank()
    notify(t('reportSent'))
    emit('close')
  },
  loginReason: 'logInToReport',
  showsError: true,
})
</script>

<template>
  <ModalDialog :title="t('report')" @close="$emit('close')">
    <FieldForm :error="send.error" @submit="send.run()">
      <ChoiceChips v-model="draft.reason" :label="t('reason')" :options="reasons" />
      <TextField
        v-model="draft.text"
        name="text"
        :rows="3"
        :limit="500"
        :label="t('reportText')"
        :hint="t('reportHint')"
      />
      <template #submit>
        <Button round type="primary" native-type="submit" v-bind="send.attrs">{{ t('sendReport') }}</Button>
      </template>
    </FieldForm>
  </ModalDialog>
</template>
