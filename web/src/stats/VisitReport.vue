<script setup lang="ts">
import type { Visits } from '@/api/types'
import { t } from '@/language/language'
import FigureRow from '@/ui/FigureRow.vue'
import DayChart from './DayChart.vue'

defineProps<{ report: Visits }>()
</script>

<template>
  <div class="card stack">
    <FigureRow
      :figures="[
        [t('uv'), report.uv],
        [t('pv'), report.pv],
      ]"
    />
    <DayChart
      :label="t('chart')"
      :days="report.days"
      :series="[
        { name: t('uv'), of: (day) => day.uv },
        { name: t('pv'), of: (day) => day.pv },
      ]"
    />
    <p v-if="!report.pv" class="muted">{{ t('noViews') }}</p>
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
          <tr v-for="{ date, uv, pv } in report.days" :key="date">
            <td>{{ date }}</td>
            <td>{{ uv }}</td>
            <td>{{ pv }}</td>
          </tr>
        </tbody>
      </table>
    </details>
  </div>
</template>
