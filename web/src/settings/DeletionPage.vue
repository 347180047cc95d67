<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Button } from 'vant'
import { reactive } from 'vue'
import { useRouter } from 'vue-router'
import { forgetSession } from '@/account/account'
import { useCode } from '@/account/code'
import CodeField from '@/account/CodeField.vue'
import { api, data } from '@/api/client'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import QueryResult from '@/cache/QueryResult.vue'
import FieldForm from '@/form/FieldForm.vue'
import { t } from '@/language/language'
import { toMinute } from '@/ui/dates'
import { notify } from '@/ui/notice'

const router = useRouter()
const query = reactive(useQuery({ queryKey: keys.eraseTime, queryFn: () => data(api.GET('/user/deletion')) }))
const code = useCode(undefined, (): void => request.reset())

const request = useAction({
  perform: () => data(api.POST('/user/deletion', { body: { code: code.typed } })),
  outdates: [],
  async done({ eraseTime }) {
    // First, or the router would take a guest from this page to the login.
    await router.replace('/')
    forgetSession()
    notify(t('deletionRequested', toMinute(eraseTime)))
  },
  showsError: true,
})
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('deleteAccount') }}</h1>
    <QueryResult v-slot="{ data: { eraseTime } }" :query>
      <FieldForm class="card" :error="request.error ?? code.sending.error" @submit="request.run()">
        <p>{{ t('deletionNow') }}</p>
        <p>
          <strong>{{ t('deletionLater', toMinute(eraseTime)) }}</strong>
        </p>
        <p>{{ t('deletionUndo') }}</p>
        <p class="muted">{{ t('deletionKeeps') }}</p>
        <CodeField v-model="code.typed" :code name="code" :label="t('ownCode')" />
        <template #submit>
          <Button round type="primary" native-type="submit" v-bind="request.attrs" :disabled="!code.typed">{{
            t('deleteAccount')
          }}</Button>
        </template>
      </FieldForm>
    </QueryResult>
  </div>
</template>
