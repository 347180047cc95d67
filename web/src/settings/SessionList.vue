<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Button } from 'vant'
import { reactive } from 'vue'
import { api, byId, data } from '@/api/client'
import { ignoring } from '@/api/failure'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import { toMinute } from '@/ui/dates'

const query = reactive(useQuery({ queryKey: keys.sessions, queryFn: () => data(api.GET('/user/sessions')) }))
const endOne = useAction({
  perform: (id: number) => api.DELETE('/user/sessions/{id}', byId(id)).catch(ignoring(404)),
  outdates: [keys.sessions],
  toggles: true,
})
const endOthers = useAction({ perform: () => api.DELETE('/user/sessions'), outdates: [keys.sessions] })
</script>

<template>
  <section class="card stack">
    <h2>{{ t('sessions') }}</h2>
    <QueryResult v-slot="{ data: sessions }" :query>
      <ul class="stack">
        <li v-for="each in sessions" :key="each.id" class="row">
          <div class="grow">
            <p class="typed">{{ each.device || t('unknownDevice') }}</p>
            <p class="muted">{{ each.current ? t('thisDevice') : t('lastUsed', toMinute(each.lastUsed)) }}</p>
          </div>
          <Button v-if="!each.current" round v-bind="endOne.attrs" @click="endOne.run(each.id)">{{
            t('endSession')
          }}</Button>
        </li>
      </ul>
      <Button round v-bind="endOthers.attrs" @click="endOthers.run()">{{ t('endOtherSessions') }}</Button>
    </QueryResult>
  </section>
</template>
