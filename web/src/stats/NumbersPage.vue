<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { whoAmI } from '@/account/account'
import { api, data } from '@/api/client'
import { t } from '@/language/language'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import { addDays } from '@/ui/dates'
import FigureRow from '@/ui/FigureRow.vue'
import { useLoad } from '@/ui/loading'
import LoadState from '@/ui/LoadState.vue'
import VisitChart from './VisitChart.vue'

const CUSTOM = 0
const { scope } = defineProps<{ scope: string }>()
const heading = useRouter().currentRoute.value.meta.title ?? 'numbers'
const presets = computed(() => [7, 30, 90].map((value) => ({ value, text: t('lastDays', value) })))
const preset = ref(7)
const range = ref({ from: '', to: '' })

const report = useLoad(async () => {
  const days = preset.value
  const today = days === CUSTOM ? undefined : (await whoAmI()).today
  if (today && days === preset.value) range.value = { from: addDays(today, 1 - days), to: today }
  return data(api.GET('/stats/uv', { params: { query: { scope, ...range.value } } }))
})
watch(preset, (days) => days !== CUSTOM && report.reload())

function showTypedRange() {
  preset.value = CUSTOM
  void report.reload()
}
</script>

<template>
  <div class="page narrow">
    <h1>{{ t(heading) }}</h1>
    <form class="card stack" @submit.prevent="showTypedRange">
      <ChoiceChips v-model="preset" :label="t('range')" :options="presets" />
      <div class="range row">
        <label class="control"
          >{{ t('from') }}<input v-model="range.from" type="date" :max="range.to" required
        /></label>
        <label class="control">{{ t('to') }}<input v-model="range.to" type="date" required /></label>
        <button class="link">{{ t('go') }}</button>
      </div>
    </form>
    <div v-if="report.value && !report.error" class="card stack">
      <FigureRow
        :figures="[
          [t('uv'), report.value.uv],
          [t('pv'), report.value.pv],
        ]"
      />
      <VisitChart :days="report.value.days" />
      <p v-if="!report.value.pv" class="muted">{{ t('noViews') }}</p>
      <details>
        <summary class="link">{{ t('asTable') }}</summary>
        <table>
          <thead>
            <tr>
              <th>{{ t('date') }}</th>
              <th>{{ t('uv') }}</th>
              <th>{{ t('pv') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ date, uv, pv } in report.value.days" :key="date">
              <td>{{ date }}</td>
              <td>{{ uv }}</td>
              <td>{{ pv }}</td>
            </tr>
          </tbody>
        </table>
      </details>
    </div>
    <LoadState v-else :error="report.error" @retry="report.reload" />
  </div>
</template>

<style scoped>
.range {
  align-items: flex-end;
}
</style>
