<script setup lang="ts">
import { Button } from 'vant'
import { computed, ref } from 'vue'
import FieldForm from '@/form/FieldForm.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import { DAY_MS } from '@/ui/dates'
import ModalDialog from '@/ui/ModalDialog.vue'
import { setBanned, useDecision } from './actions'

const FOR_GOOD = 0

const {
  userId,
  suggestedReason = '',
  afterwards,
} = defineProps<{
  userId: number
  name: string
  suggestedReason?: string
  /** A further step of the same decision. */
  afterwards?: (reason: string) => Promise<unknown>
}>()
const emit = defineEmits<{ close: [] }>()

const reason = ref(suggestedReason)
const days = ref(FOR_GOOD)
const lengths = computed(() =>
  [1, 7, 30, FOR_GOOD].map((value) => ({ value, text: value ? t('banDays', value) : t('forGood') })),
)

const ban = useDecision(
  async () => {
    const until = days.value ? new Date(Date.now() + days.value * DAY_MS).toISOString() : undefined
    await setBanned(userId, true, { reason: reason.value, until })
    await afterwards?.(reason.value)
  },
  { done: () => emit('close'), showsError: true },
)
</script>

<template>
  <ModalDialog :title="t('banQuestion', name)" @close="$emit('close')">
    <FieldForm :error="ban.error" @submit="ban.run()">
      <TextField v-model="reason" name="reason" autofocus :limit="200" :label="t('reason')" :hint="t('banHint')" />
      <ChoiceChips v-model="days" :label="t('banLength')" :options="lengths" />
      <template #submit>
        <Button round type="primary" native-type="submit" v-bind="ban.attrs">{{ t('ban') }}</Button>
      </template>
    </FieldForm>
  </ModalDialog>
</template>
