<script setup lang="ts">
import { Button } from 'vant'
import { ref } from 'vue'
import { useCode } from '@/account/code'
import CodeField from '@/account/CodeField.vue'
import { api } from '@/api/client'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import FieldForm from '@/form/FieldForm.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import { useLeaving } from '@/shell/leaving'
import { notify } from '@/ui/notice'

const { backOr } = useLeaving()
const phone = ref('')
const oldCode = useCode(undefined, clearErrors)
const code = useCode(phone, clearErrors)

const change = useAction({
  perform: () => api.PUT('/user/phone', { body: { phone: phone.value, code: code.typed, oldCode: oldCode.typed } }),
  outdates: [keys.sessions, keys.role],
  done() {
    notify(t('phoneChanged'))
    backOr('/me/settings')
  },
  showsError: true,
})

function clearErrors(): void {
  change.reset()
}
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('changePhone') }}</h1>
    <FieldForm class="card" :error="change.error ?? code.sending.error ?? oldCode.sending.error" @submit="change.run()">
      <p>{{ t('changePhoneHint') }}</p>
      <CodeField v-model="oldCode.typed" :code="oldCode" name="oldCode" :label="t('ownCode')" />
      <TextField v-model="phone" name="phone" type="tel" :label="t('newPhone')" :placeholder="t('phoneHint')" />
      <CodeField v-model="code.typed" :code name="code" :label="t('newCode')" />
      <template #submit>
        <Button
          round
          type="primary"
          native-type="submit"
          v-bind="change.attrs"
          :disabled="!phone || !code.typed || !oldCode.typed"
          >{{ t('changePhone') }}</Button
        >
      </template>
    </FieldForm>
  </div>
</template>
