<script setup lang="ts">
import { skipToken, useQuery } from '@tanstack/vue-query'
import { Button, Icon } from 'vant'
import { computed, reactive, shallowRef, watch } from 'vue'
import { api, data } from '@/api/client'
import { isTemporary } from '@/api/failure'
import type { ImportReport } from '@/api/types'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import FieldForm from '@/form/FieldForm.vue'
import SelectField from '@/form/SelectField.vue'
import TextField from '@/form/TextField.vue'
import { useTyping } from '@/form/typing'
import { language, t } from '@/language/language'
import { useShopTypes } from '@/shop/shopTypes'
import ErrorLine from '@/ui/ErrorLine.vue'
import FilePicker from '@/ui/FilePicker.vue'
import LoadState from '@/ui/LoadState.vue'
import { randomId } from '@/ui/storage'
import { DATUM_NAMES, importShops } from './importing'
import ImportResult from './ImportResult.vue'

const CHARSETS = ['UTF-8', 'GBK', 'Big5'].map((value) => ({ value, text: value }))
const { choices: types, error: typesError } = useShopTypes('none')
const { data: defaultDatum } = useQuery({ queryKey: keys.defaultDatum, queryFn: () => data(api.GET('/shop/datum')) })
const datums = computed(() => [
  { value: '', text: t('serverDatum', DATUM_NAMES[defaultDatum.value ?? ''] ?? '…') },
  ...Object.entries(DATUM_NAMES).map(([value, text]) => ({ value, text })),
])

/** Each choice has an id of its own, since the same file may have been corrected in between. */
const chosen = shallowRef<{ id: string; file: File }>()
const options = reactive({ typeId: 0, datum: '', charset: 'UTF-8', city: '', columns: '' })
const typing = useTyping(() => options.city + options.columns)
const report = shallowRef<ImportReport>()

const preview = reactive(
  useQuery(
    computed(() => {
      const file = chosen.value?.file
      return {
        queryKey: keys.importPreview({ file: chosen.value?.id, ...options, language: language.value }),
        queryFn: file && !report.value && !typing.value ? () => importShops(file, options, true) : skipToken,
        // A dry run sends the whole file, so only a change of input repeats it.
        staleTime: Infinity,
        refetchOnWindowFocus: false,
        gcTime: 0,
      }
    }),
  ),
)

const action = useAction({
  key: ['import'],
  perform: (file: File) => importShops(file, options, false),
  outdates: [keys.shops],
  done: (result) => (report.value = result),
  showsError: true,
})

watch([chosen, options], () => {
  report.value = undefined
  action.reset()
})

function choose([file]: File[]) {
  if (file) chosen.value = { id: randomId(), file }
}
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('importShops') }}</h1>
    <FieldForm class="card" :error="action.error ?? preview.error" @submit="chosen && action.run(chosen.file)">
      <p class="muted">{{ t('importHint') }}</p>
      <fieldset class="stack" :disabled="action.busy">
        <FilePicker accept=".csv,.tsv,.txt,.xlsx,.xls,.json,.geojson" @pick="choose">
          <Icon name="description-o" size="26" aria-hidden="true" />{{ chosen?.file.name ?? t('chooseFile') }}
        </FilePicker>
        <div class="field-row">
          <SelectField v-model="options.typeId" name="typeId" :label="t('defaultType')" :options="types" />
          <SelectField v-model="options.charset" name="charset" :label="t('charset')" :options="CHARSETS" />
        </div>
        <div class="field-row">
          <SelectField v-model="options.datum" name="datum" :label="t('datum')" :options="datums" />
          <TextField v-model="options.city" name="city" :label="t('defaultCity')" />
        </div>
        <TextField v-model="options.columns" name="columns" :label="t('columns')" :hint="t('columnsHint')" />
      </fieldset>
      <ErrorLine :text="typesError?.message" />
      <template #submit>
        <Button v-if="isTemporary(preview.error)" round @click="preview.refetch()">{{ t('retry') }}</Button>
        <Button round type="primary" native-type="submit" v-bind="action.attrs" :disabled="!preview.data || !!report">
          {{ t('import') }}
        </Button>
      </template>
    </FieldForm>
    <ImportResult v-if="report" :report />
    <LoadState v-else-if="preview.isFetching" />
    <ImportResult v-else-if="preview.data" :report="preview.data" dry-run />
  </div>
</template>
