<script setup lang="ts">
import type { ImportReport } from '@/api/types'
import { t } from '@/language/language'
import FigureRow from '@/ui/FigureRow.vue'

const SHOWN = 500
defineProps<{ report: ImportReport }>()
</script>

<template>
  <section class="card stack">
    <div role="status">
      <FigureRow
        :figures="[
          [t('created'), report.created],
          [t('updated'), report.updated],
          [t('rejected'), report.rejected.length],
        ]"
      />
    </div>
    <table v-if="report.rejected.length">
      <thead>
        <tr>
          <th>{{ t('row') }}</th>
          <th>{{ t('reason') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ row, reason } in report.rejected.slice(0, SHOWN)" :key="row">
          <th scope="row">{{ row }}</th>
          <td>{{ reason }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="report.rejected.length > SHOWN" class="muted">{{ t('moreRows', report.rejected.length - SHOWN) }}</p>
  </section>
</template>
