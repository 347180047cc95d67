<script setup lang="ts">
import { Button } from 'vant'
import { computed, onUnmounted, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'

import { useAction } from '@/cache/action'
import FieldForm from '@/form/FieldForm.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import { useLeaving } from '@/shell/leaving'
import { logIn } from './account'
import { useCode } from './code'
import CodeField from './CodeField.vue'
import { detour } from './detour'
import { isMe, sessionExpired } from './session'

const route = useRoute()
const router = useRouter()
const { returnTo } = useLeaving()
const phone = ref('')
const code = useCode(phone, (): void => submit.reset())

const next = computed(() => (String(route.query.next).startsWith('/') ? String(route.query.next) : '/'))
const reason = computed(() => {
  const { access, title } = router.resolve(next.value).meta
  if (detour.value) return t(detour.value.reason)
  return access && title ? t('logInToOpen', t(title)) : t('tagline')
})
onUnmounted(() => (detour.value = undefined))

const submit = useAction({
  perform(): Promise<void> {
    code.sending.reset()
    return logIn(phone.value, code.typed)
  },
  outdates: [],
  done() {
    const { carryOn, userId } = detour.value ?? {}
    if (userId === undefined || isMe(userId)) carryOn?.()
    returnTo(next.value)
  },
  showsError: true,
})
</script>

<template>
  <div class="page">
    <div class="welcome stack">
      <img src="@/shell/logo.svg" alt="" width="56" height="56" />
      <h1>{{ t('logIn') }}</h1>
      <p>{{ sessionExpired ? t('sessionExpired') : '' }} {{ reason }}</p>
    </div>
    <FieldForm class="card" :error="code.sending.error ?? submit.error" @submit="submit.run()">
      <TextField
        v-model="phone"
        name="phone"
        type="tel"
        autocomplete="tel"
        :label="t('phone')"
        :placeholder="t('phoneHint')"
        @keydown.enter.prevent="code.maySend && code.sending.run()"
      />
      <CodeField v-model="code.typed" :code name="code" :label="t('code')" />
      <p class="muted" role="status">{{ t(code.outcome ?? 'logInHint') }}</p>
      <template #submit>
        <Button round type="primary" native-type="submit" v-bind="submit.attrs" :disabled="!phone || !code.typed">
          {{ t('logIn') }}
        </Button>
      </template>
    </FieldForm>
  </div>
</template>

<style scoped>
.page {
  max-width: 440px;
}
.welcome {
  align-items: center;
  padding: 24px 0 8px;
  text-align: center;
}
</style>
