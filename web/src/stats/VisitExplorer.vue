<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { computed, reactive, ref } from 'vue'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import QueryResult from '@/cache/QueryResult.vue'
import FormField from '@/form/FormField.vue'
import { useTyping } from '@/form/typing'
import { t } from '@/language/language'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import { addDays, DAY_MS } from '@/ui/dates'
import VisitReport from './VisitReport.vue'

const PRESETS = [7, 30, 90]
const MOST_DAYS = 366
const { scope, today } = defineProps<{ scope: string; today: string }>()

const lastDays = (days: number) => ({ from: addDays(today, 1 - days), to: today })
const range = ref(lastDays(7))
const presets = computed(() => PRESETS.map((value) => ({ value, text: t('lastDays', value) })))
const preset = computed({
  get: () => PRESETS.find((days) => range.value.to === today && range.value.from === lastDays(days).from) ?? 0,
  set: (days) => (range.value = lastDays(days)),
})

const problem = computed(() => {
  const days = (Date.parse(range.value.to) - Date.parse(range.value.from)) / DAY_MS + 1
  return days >= 1 && days <= MOST_DAYS ? undefined : t('badRange', MOST_DAYS)
})

const typing = useTyping(() => range.value)
const query = reactive(
  useQuery({
    queryKey: computed(() => keys.visits(scope, { ...range.value })),
    queryFn: () => data(api.GET('/stats/uv', { params: { query: { scope, ...range.value } } })),
    enabled: () => !typing.value && !problem.value,
  }),
)
</script>

<template>
  <div class="card stack">
    <div class="row">
      <ChoiceChips v-model="preset" class="grow" :label="t('range')" :options="presets" />
      <button type="button" class="link" :disabled="!!problem" :aria-busy="query.isRefetching" @click="query.refetch()">
        {{ t('refresh') }}
      </button>
    </div>
    <div class="field-row">
      <FormField v-slot="{ control }" name="from" :label="t('from')" :problem>
        <input v-model="range.from" v-bind="control" type="date" />
      </FormField>
      <FormField v-slot="{ control }" name="to" :label="t('to')">
        <input v-model="range.to" v-bind="control" type="date" />
      </FormField>
    </div>
  </div>
  <QueryResult v-if="!problem" v-slot="{ data: report }" :query><VisitReport :report /></QueryResult>
</template>
