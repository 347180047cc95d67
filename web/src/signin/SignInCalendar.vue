<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Button } from 'vant'
import { computed, reactive, ref } from 'vue'
import { api, data } from '@/api/client'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import QueryResult from '@/cache/QueryResult.vue'
import { language, t } from '@/language/language'
import { addMonths } from '@/ui/dates'
import FigureRow from '@/ui/FigureRow.vue'
import MonthGrid from './MonthGrid.vue'

const { today } = defineProps<{ today: string }>()
const monthsBack = ref(0)
const month = computed(() => addMonths(today.slice(0, 7), -monthsBack.value))
const monthName = computed(() =>
  new Date(`${month.value}-01`).toLocaleDateString(language.value, { year: 'numeric', month: 'long', timeZone: 'UTC' }),
)

// The streak and the make-ups are as of today, so the date is part of the key.
const query = reactive(
  useQuery({
    queryKey: computed(() => keys.calendar(today, month.value)),
    queryFn: () => data(api.GET('/user/sign/calendar', { params: { query: { month: month.value } } })),
  }),
)

const sign = useAction({
  key: ['sign'],
  perform: () => api.POST('/user/sign'),
  outdates: [keys.today, keys.calendars],
})
</script>

<template>
  <div class="card stack">
    <FigureRow
      :figures="[
        [t('streak'), query.data?.streak],
        [t('longest'), query.data?.longest],
        [t('monthTotal'), query.data?.total],
        [t('makeupsLeft'), query.data?.makeupsLeft],
      ]"
    />
    <Button round type="primary" v-bind="sign.attrs" :disabled="query.data?.signedToday ?? true" @click="sign.run()">
      {{ t(query.data?.signedToday ? 'signedToday' : 'signToday') }}
    </Button>
  </div>
  <div class="card stack">
    <div class="row">
      <Button round icon="arrow-left" :aria-label="t('previousMonth')" @click="monthsBack++" />
      <h2 class="grow" aria-live="polite">{{ monthName }}</h2>
      <Button round icon="arrow" :aria-label="t('nextMonth')" :disabled="monthsBack === 0" @click="monthsBack--" />
    </div>
    <QueryResult v-slot="{ data: calendar }" :query>
      <MonthGrid :month :today :signed="calendar.days" :can-make-up="calendar.makeupsLeft > 0" />
    </QueryResult>
    <p class="muted">{{ t('makeupHint') }}</p>
  </div>
</template>

<style scoped>
h2 {
  text-align: center;
}
</style>
