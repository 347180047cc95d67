<script setup lang="ts">
import { Button } from 'vant'
import { computed, onUnmounted, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { api, optional } from '@/api/client'
import { ApiFailure } from '@/api/failure'
import { useAction } from '@/cache/action'
import FieldForm from '@/form/FieldForm.vue'
import TextField from '@/form/TextField.vue'
import { t, type TextKey } from '@/language/language'
import { useLeaving } from '@/shell/leaving'
import { logIn } from './account'
import { useCountdown } from './countdown'
import { detour } from './detour'
import { isMe, sessionExpired } from './session'

const RESEND_SECONDS = 60
const route = useRoute()
const router = useRouter()
const { returnTo } = useLeaving()
const phone = ref('')
const code = ref('')
const hint = ref<TextKey>('logInHint')

const next = computed(() => (String(route.query.next).startsWith('/') ? String(route.query.next) : '/'))
const reason = computed(() => {
  const { access, title } = router.resolve(next.value).meta
  if (detour.value) return t(detour.value.reason)
  return access && title ? t('logInToOpen', t(title)) : t('tagline')
})
onUnmounted(() => (detour.value = undefined))

const countdown = useCountdown()
const countdownPhone = ref('')
const wait = computed(() => (phone.value === countdownPhone.value ? countdown.seconds : 0))

const sendCode = useAction({
  async perform(to: string): Promise<void> {
    submit.reset()
    countdownPhone.value = to
    countdown.start(0)
    try {
      const trialCode = await optional(api.POST('/user/code', { params: { query: { phone: to } } }))
      countdown.start(RESEND_SECONDS)
      code.value = trialCode ?? ''
      hint.value = trialCode ? 'codeFilled' : 'codeSent'
    } catch (failure) {
      if (failure instanceof ApiFailure) countdown.start(failure.retryAfterSeconds ?? 0)
      throw failure
    }
  },
  outdates: [],
  showsError: true,
})
const maySendCode = computed(() => phone.value !== '' && !wait.value)

const submit = useAction({
  perform(): Promise<void> {
    sendCode.reset()
    return logIn(phone.value, code.value)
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
    <FieldForm class="card" :error="sendCode.error ?? submit.error" @submit="submit.run()">
      <TextField
        v-model="phone"
        name="phone"
        type="tel"
        autocomplete="tel"
        :label="t('phone')"
        :placeholder="t('phoneHint')"
        @keydown.enter.prevent="maySendCode && sendCode.run(phone)"
      />
      <TextField
        v-model="code"
        name="code"
        inputmode="numeric"
        autocomplete="one-time-code"
        :label="t('code')"
        :placeholder="t('codeHint')"
      >
        <Button round v-bind="sendCode.attrs" :disabled="!maySendCode" @click="sendCode.run(phone)">
          {{ wait ? t('sendAgainIn', wait) : t('sendCode') }}
        </Button>
      </TextField>
      <p class="muted" role="status">{{ t(hint) }}</p>
      <template #submit>
        <Button round type="primary" native-type="submit" v-bind="submit.attrs" :disabled="!phone || !code">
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
