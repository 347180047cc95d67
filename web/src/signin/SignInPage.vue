<script setup lang="ts">
import { Button } from 'vant'
import { computed, ref, watch } from 'vue'
import { whoAmI } from '@/account/account'
import { api, data } from '@/api/client'
import { language, t } from '@/language/language'
import { addMonths } from '@/ui/dates'
import ErrorLine from '@/ui/ErrorLine.vue'
import FigureRow from '@/ui/FigureRow.vue'
import { useAction, useLoad } from '@/ui/loading'
import LoadState from '@/ui/LoadState.vue'
import MonthGrid from './MonthGrid.vue'

const monthsBack = ref(0)
const loaded = useLoad(async () => {
  const { today } = await whoAmI()
  const month = addMonths(today.slice(0, 7), -monthsBack.value)
  return { today, month, ...(await data(api.GET('/user/sign/calendar', { params: { query: { month } } }))) }
})
watch(monthsBack, loaded.reload)
const calendar = computed(() => loaded.value)

const nameOf = (month: string) =>
  new Date(`${month}-01`).toLocaleDateString(language.value, { year: 'numeric', month: 'long', timeZone: 'UTC' })

const sign = useAction(async (date?: string) => {
  await (date ? api.POST('/user/sign/makeup', { params: { query: { date } } }) : api.POST('/user/sign'))
  await loaded.reload()
})
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('signIn') }}</h1>
    <template v-if="calendar">
      <div class="card stack">
        <FigureRow
          :figures="[
            [t('streak'), calendar.streak],
            [t('longest'), calendar.longest],
            [t('monthTotal'), calendar.total],
            [t('makeupsLeft'), calendar.makeupsLeft],
          ]"
        />
        <Button round type="primary" :disabled="calendar.signedToday" @click="sign.run()">{{
          t(calendar.signedToday ? 'signedToday' : 'signToday')
        }}</Button>
      </div>
      <ErrorLine :text="sign.error || loaded.error" />
      <div class="card stack">
        <div class="row">
          <Button round size="small" icon="arrow-left" :aria-label="t('previousMonth')" @click="monthsBack++" />
          <h2 class="grow" aria-live="polite">{{ nameOf(calendar.month) }}</h2>
          <Button
            round
            size="small"
            icon="arrow"
            :aria-label="t('nextMonth')"
            :disabled="monthsBack === 0"
            @click="monthsBack--"
          />
        </div>
        <MonthGrid
          :month="calendar.month"
          :today="calendar.today"
          :signed="calendar.days"
          :can-make-up="calendar.makeupsLeft > 0"
          @make-up="sign.run"
        />
        <p class="muted">{{ t('makeupHint') }}</p>
      </div>
    </template>
    <LoadState v-else :error="loaded.error" @retry="loaded.reload" />
  </div>
</template>

<style scoped>
h2 {
  text-align: center;
}
</style>
