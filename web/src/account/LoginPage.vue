<script setup lang="ts">
import { Button, CellGroup, Field, Form } from 'vant'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { api, data, optional } from '@/api/client'
import { t, type TextKey } from '@/language/language'
import { useNavigation } from '@/shell/navigation'
import ErrorLine from '@/ui/ErrorLine.vue'
import { useAction } from '@/ui/loading'
import { startSession } from './account'

const router = useRouter()
const { leaveAfter } = useNavigation()
const { next } = router.currentRoute.value.query
const phone = ref('')
const code = ref('')
const notice = ref<TextKey>('logInHint')

const send = useAction(async (): Promise<void> => {
  logIn.error = ''
  const trialCode = await optional(api.POST('/user/code', { params: { query: { phone: phone.value } } }))
  code.value = trialCode ?? ''
  notice.value = trialCode ? 'codeFilled' : 'codeSent'
})

const logIn = useAction((): Promise<void> => {
  send.error = ''
  const token = data(api.POST('/user/login', { body: { phone: phone.value, code: code.value } }))
  return leaveAfter(token.then(startSession), () =>
    router.replace(typeof next === 'string' && next.startsWith('/') ? next : '/'),
  )
})
</script>

<template>
  <Form class="page" @submit="logIn.run()">
    <div class="welcome stack">
      <img src="@/shell/logo.svg" alt="" width="56" height="56" />
      <h1>{{ t('logIn') }}</h1>
      <p class="muted">{{ t('tagline') }}</p>
    </div>
    <CellGroup class="fields">
      <Field
        v-model="phone"
        type="tel"
        autocomplete="tel"
        :label="t('phone')"
        :placeholder="t('phoneHint')"
        @keydown.enter.prevent="send.run()"
        label-width="4em"
      />
      <Field
        v-model="code"
        center
        inputmode="numeric"
        autocomplete="one-time-code"
        :label="t('code')"
        :placeholder="t('codeHint')"
        label-width="4em"
      >
        <template #button>
          <Button round size="small" :disabled="!phone" @click="send.run()">{{ t('sendCode') }}</Button>
        </template>
      </Field>
    </CellGroup>
    <p class="muted" role="status">{{ t(notice) }}</p>
    <ErrorLine :text="send.error || logIn.error" />
    <Button round type="primary" native-type="submit" :disabled="!phone || !code || logIn.busy">{{
      t('logIn')
    }}</Button>
  </Form>
</template>

<style scoped>
.page {
  max-width: 440px;
}
.welcome {
  align-items: center;
  padding: 32px 0 12px;
  text-align: center;
}
</style>
