<script setup lang="ts">
import { computed } from 'vue'
import { language, t } from '@/language/language'
import { addDays } from '@/ui/dates'
import MakeUpButton from './MakeUpButton.vue'

const MAKEUP_DAYS = 7
const A_MONDAY = '2024-01-01'
const { month, today, signed, canMakeUp } = defineProps<{
  month: string
  today: string
  signed: number[]
  canMakeUp: boolean
}>()

const datesFrom = (first: string, length: number) => Array.from({ length }, (_, index) => addDays(first, index))
const weekdays = computed(() =>
  datesFrom(A_MONDAY, 7).map((date) =>
    new Date(date).toLocaleDateString(language.value, { weekday: 'short', timeZone: 'UTC' }),
  ),
)
const blanks = computed(() => (new Date(`${month}-01`).getUTCDay() + 6) % 7)
const days = computed(() =>
  datesFrom(`${month}-01`, 31)
    .filter((date) => date.startsWith(month))
    .map((date, index) => {
      const done = signed.includes(index + 1)
      return {
        date,
        number: index + 1,
        done,
        open: canMakeUp && !done && date < today && date >= addDays(today, -MAKEUP_DAYS),
      }
    }),
)
</script>

<template>
  <div class="month">
    <span v-for="name in weekdays" :key="name" class="muted">{{ name }}</span>
    <span v-for="blank in blanks" :key="blank" />
    <template v-for="{ date, number, done, open } in days" :key="date">
      <MakeUpButton v-if="open" class="day" :date>{{ number }}</MakeUpButton>
      <span v-else class="day" :class="{ done }" :aria-current="date === today && 'date'"
        >{{ number }}<span v-if="done" class="unseen">{{ t('signed') }}</span></span
      >
    </template>
  </div>
</template>

<style scoped>
.month {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 2px 0;
  justify-items: center;
}
.day {
  display: grid;
  place-items: center;
  width: var(--tap);
  height: var(--tap);
  border-radius: 50%;
}
button {
  border: 1px dashed var(--brand);
  color: var(--brand);
}
.done {
  border: 3px solid #fff;
  background: var(--brand);
  color: #fff;
}
[aria-current='date'] {
  outline: 2px solid var(--brand);
  outline-offset: -1px;
  font-weight: 700;
}
</style>
