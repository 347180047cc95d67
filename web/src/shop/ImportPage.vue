<script setup lang="ts">
import { Button, Icon } from 'vant'
import { ref, shallowRef } from 'vue'
import { api, data } from '@/api/client'
import type { ImportReport } from '@/api/types'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import FilePicker from '@/ui/FilePicker.vue'
import { useAction } from '@/ui/loading'
import ImportResult from './ImportResult.vue'
import { useShopTypes } from './shops'

const { types, choices } = useShopTypes('none')
const file = shallowRef<File>()
const typeId = ref(0)
const datum = ref('')
const charset = ref('UTF-8')
const report = shallowRef<ImportReport>()

const send = useAction(async (chosen: File) => {
  report.value = undefined
  const type = /json$/i.test(chosen.name) ? 'application/geo+json' : 'text/csv'
  report.value = await data(
    api.POST('/shop/import', {
      params: { query: { typeId: typeId.value || undefined, datum: datum.value || undefined } },
      headers: { 'Content-Type': `${type};charset=${charset.value}` },
      // The generated types call a binary body a string.
      body: chosen.name,
      bodySerializer: () => chosen,
    }),
  )
})
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('importShops') }}</h1>
    <form class="card stack" @submit.prevent="file && send.run(file)">
      <p class="muted">{{ t('importHint') }}</p>
      <FilePicker accept=".csv,.tsv,.txt,.json,.geojson" @pick="file = $event[0]">
        <Icon name="description-o" size="26" aria-hidden="true" />{{ file?.name ?? t('chooseFile') }}
      </FilePicker>
      <div class="row">
        <label class="control"
          >{{ t('defaultType') }}
          <select v-model="typeId">
            <option v-for="{ value, text } in choices" :key="value" :value>{{ text }}</option>
          </select>
        </label>
        <label class="control"
          >{{ t('datum') }}
          <select v-model="datum">
            <option value="">{{ t('serverDatum') }}</option>
            <option value="wgs84">WGS-84</option>
            <option value="gcj02">GCJ-02</option>
            <option value="bd09">BD-09</option>
          </select>
        </label>
        <label class="control"
          >{{ t('charset') }}
          <select v-model="charset">
            <option>UTF-8</option>
            <option>GBK</option>
            <option>Big5</option>
          </select>
        </label>
      </div>
      <ErrorLine :text="send.error || types.error" />
      <Button round type="primary" native-type="submit" :disabled="!file || send.busy">{{
        t(send.busy ? 'importing' : 'import')
      }}</Button>
    </form>
    <ImportResult v-if="report" :report />
  </div>
</template>
