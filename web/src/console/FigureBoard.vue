<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { computed, reactive, ref } from 'vue'
import { todayQuery } from '@/account/account'
import { api, data } from '@/api/client'
import type { DailyFigures } from '@/api/types'
import { keys } from '@/cache/keys'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import DayChart from '@/stats/DayChart.vue'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import { addDays } from '@/ui/dates'

type Field = Exclude<keyof DailyFigures, 'date'>

const CHARTS: Field[][] = [
  ['activeUsers', 'newUsers'],
  ['posts', 'comments'],
  ['likes', 'signIns'],
  ['day1', 'day7'],
]
const TOP_LISTS = [
  { kind: 'blog', title: 'topPosts', path: 'posts' },
  { kind: 'shop', title: 'topShops', path: 'shops' },
] as const

const length = ref(30)
const lengths = computed(() => [7, 30, 90].map((value) => ({ value, text: t('lastDays', value) })))
const today = reactive(useQuery(todayQuery))
const range = computed(() => ({ from: today.data && addDays(today.data, 1 - length.value), to: today.data }))

const query = reactive(
  useQuery({
    queryKey: computed(() => keys.consoleList('figures', range.value)),
    async queryFn() {
      const top = (kind: 'blog' | 'shop') =>
        data(api.GET('/stats/top', { params: { query: { kind, ...range.value } } }))
      const [days, blog, shop] = await Promise.all([
        data(api.GET('/stats/daily', { params: { query: range.value } })),
        top('blog'),
        top('shop'),
      ])
      return { days, blog, shop }
    },
    enabled: () => today.data !== undefined,
  }),
)

/** A share is shown in percent. */
function valueOf(day: DailyFigures, field: Field) {
  const value = day[field]
  return value !== undefined && field.startsWith('day') ? Math.round(100 * value) : value
}
const seriesOf = (fields: Field[]) =>
  fields.map((field) => ({ name: t(field), of: (day: DailyFigures) => valueOf(day, field) }))
</script>

<template>
  <ChoiceChips v-model="length" :label="t('range')" :options="lengths" />
  <QueryResult v-if="!today.data" :query="today" />
  <QueryResult v-else v-slot="{ data: figures }" :query>
    <div class="board">
      <div v-for="fields in CHARTS" :key="fields[0]" class="card">
        <DayChart :label="fields.map((field) => t(field)).join(', ')" :days="figures.days" :series="seriesOf(fields)" />
      </div>
      <div v-for="{ kind, title, path } in TOP_LISTS" :key="kind" class="card">
        <table>
          <thead>
            <tr>
              <th>{{ t(title) }}</th>
              <th>PV</th>
              <th>UV</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ id, name, pv, uv } in figures[kind]" :key="id">
              <td>
                <RouterLink :to="`/${path}/${id}`">{{ name }}</RouterLink>
              </td>
              <td>{{ pv }}</td>
              <td>{{ uv }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </div>
    <details class="card">
      <summary class="link">{{ t('asTable') }}</summary>
      <div class="scrolls" tabindex="0">
        <table>
          <thead>
            <tr>
              <th>{{ t('date') }}</th>
              <th v-for="field in CHARTS.flat()" :key="field">{{ t(field) }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="day in figures.days" :key="day.date">
              <th scope="row">{{ day.date }}</th>
              <td v-for="field in CHARTS.flat()" :key="field">{{ valueOf(day, field) ?? '–' }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </details>
  </QueryResult>
</template>

<style scoped>
.board {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
  gap: 12px;
}
.scrolls {
  overflow-x: auto;
}
</style>
