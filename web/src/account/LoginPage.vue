<script setup lang="ts">
import { Button, CellGroup, Field } from 'vant'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { api, data, optional } from '@/api/client'
import { t, type TextKey } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import { useAction } from '@/ui/loading'
import { startSession } from './account'

const router = useRouter()
const { next } = router.currentRoute.value.query
const phone = ref('')
const code = ref('')
const notice = ref<TextKey>('logInHint')

const send = useAction(async () => {
  const trialCode = await optional(api.POST('/user/code', { params: { query: { phone: phone.value } } }))
  code.value = trialCode ?? ''
  notice.value = trialCode ? 'codeFilled' : 'codeSent'
})

const logIn = useAction(async () => {
  await startSession(await data(api.POST('/user/login', { body: { phone: phone.value, code: code.value } })))
  await router.replace(typeof next === 'string' && next.startsWith('/') ? next : '/')
})
</script>

<template>
  <form class="page narrow" @submit.prevent="logIn.run()">
    <h1>{{ t('logIn') }}</h1>
    <CellGroup class="fields">
      <Field v-model="phone" type="tel" autocomplete="tel" :label="t('phone')" label-width="4em" />
      <Field
        v-model="code"
        center
        inputmode="numeric"
        autocomplete="one-time-code"
        :label="t('code')"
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
  </form>
</template>
