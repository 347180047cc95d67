<script setup lang="ts">
import type { ImportReport } from '@/api/types'
import { t } from '@/language/language'
import FigureRow from '@/ui/FigureRow.vue'

const SHOWN = 500
defineProps<{ report: ImportReport; dryRun?: boolean }>()
</script>

<template>
  <section class="card stack" :aria-label="t(dryRun ? 'preview' : 'importReport')">
    <h2>{{ t(dryRun ? 'preview' : 'importReport') }}</h2>
    <p v-if="dryRun" class="muted">{{ t('previewHint') }}</p>
    <div role="status">
      <FigureRow
        :figures="[
          [t(dryRun ? 'toCreate' : 'created'), report.created],
          [t(dryRun ? 'toUpdate' : 'updated'), report.updated],
          [t(dryRun ? 'toReject' : 'rejected'), report.rejected.length],
        ]"
      />
    </div>
    <p v-if="report.updated" class="muted">{{ t('changedShops', report.changed) }}</p>
    <ul v-if="report.warnings.length" class="callout" :aria-label="t('warnings')">
      <li v-for="{ row, rows, reason } in report.warnings" :key="reason">
        {{ reason }} <span v-if="row" class="muted">{{ t('warningRows', row, rows) }}</span>
      </li>
    </ul>
    <table v-if="report.preview?.length" :aria-label="t('firstRows')">
      <thead>
        <tr>
          <th>{{ t('shopName') }}</th>
          <th>{{ t('address') }}</th>
          <th>{{ t('position') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, address, x, y }, index) in report.preview" :key="index">
          <td>{{ name }}</td>
          <td>{{ address }}</td>
          <td class="position">{{ x.toFixed(5) }}<br />{{ y.toFixed(5) }}</td>
        </tr>
      </tbody>
    </table>
    <table v-if="report.rejected.length" :aria-label="t(dryRun ? 'toReject' : 'rejected')">
      <thead>
        <tr>
          <th>{{ t('row') }}</th>
          <th>{{ t('shopName') }}</th>
          <th>{{ t('reason') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ row, name, column, value, reason } in report.rejected.slice(0, SHOWN)" :key="row">
          <th scope="row">{{ row }}</th>
          <td>{{ name }}</td>
          <td>
            <p v-if="column">{{ t('badCell', column, value || t('emptyCell')) }}</p>
            <p class="muted">{{ reason }}</p>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="report.rejected.length > SHOWN" class="muted">{{ t('moreRows', report.rejected.length - SHOWN) }}</p>
  </section>
</template>

<style scoped>
.position {
  white-space: nowrap;
}
</style>
