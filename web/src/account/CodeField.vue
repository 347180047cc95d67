<script setup lang="ts">
import { Button } from 'vant'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import type { Code } from './code'

defineProps<{ code: Code; name: string; label: string }>()
const typed = defineModel<string>({ required: true })
</script>

<template>
  <TextField v-model="typed" :name inputmode="numeric" autocomplete="one-time-code" :label :placeholder="t('codeHint')">
    <Button round v-bind="code.sending.attrs" :disabled="!code.maySend" @click="code.sending.run()">
      {{ code.wait ? t('sendAgainIn', code.wait) : t('sendCode') }}
    </Button>
  </TextField>
</template>
