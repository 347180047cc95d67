<script setup lang="ts" generic="Day extends { date: string }">
import { computed } from 'vue'

const [LEFT, WIDTH, HEIGHT] = [40, 340, 160]
const { days, series } = defineProps<{
  label: string
  days: Day[]
  /** One or two. A day for which one gives nothing has no bar. */
  series: { name: string; of: (day: Day) => number | undefined }[]
}>()

/** Twice a round number, so that the middle line has a whole label. */
const top = computed(() => {
  const half = Math.max(1, ...days.flatMap((day) => series.map(({ of }) => (of(day) ?? 0) / 2)))
  const step = 10 ** Math.floor(Math.log10(half))
  return 2 * Math.ceil(half / step) * step
})
const slot = computed(() => WIDTH / days.length)
const bar = computed(() => Math.min(slot.value * 0.4, 24))
const middleOf = (index: number) => LEFT + (index + 0.5) * slot.value
const heightOf = (count: number) => (HEIGHT * count) / top.value
const isLabelled = (index: number) => (days.length - 1 - index) % Math.ceil(days.length / 7) === 0
const titleOf = (day: Day) => `${day.date}: ${series.map(({ name, of }) => `${name} ${of(day) ?? '–'}`).join(', ')}`
const compact = new Intl.NumberFormat('en', { notation: 'compact' })
</script>

<template>
  <svg viewBox="0 -10 396 192" role="img" :aria-label="label">
    <g v-for="count in [0, top / 2, top]" :key="count" :transform="`translate(${LEFT} ${HEIGHT - heightOf(count)})`">
      <line :x2="WIDTH" />
      <text x="-6" y="3" text-anchor="end">{{ compact.format(count) }}</text>
    </g>
    <g v-for="(day, index) in days" :key="day.date" :transform="`translate(${middleOf(index)} ${HEIGHT})`">
      <title>{{ titleOf(day) }}</title>
      <rect
        v-for="(each, place) in series"
        :key="place"
        :class="`series-${place}`"
        :x="(place - series.length / 2) * bar"
        :y="-heightOf(each.of(day) ?? 0)"
        :width="bar"
        :height="heightOf(each.of(day) ?? 0)"
      />
      <text v-if="isLabelled(index)" y="16" text-anchor="middle">{{ day.date.slice(5) }}</text>
    </g>
  </svg>
  <p class="row muted">
    <template v-for="({ name }, place) in series" :key="place"><i :class="`series-${place}`" />{{ name }}</template>
  </p>
</template>

<style scoped>
line {
  stroke: var(--line);
}
text {
  fill: var(--muted);
  font-size: 10px;
}
.series-0 {
  background: #1f5a99;
  fill: #1f5a99;
}
.series-1 {
  background: #f08a4b;
  fill: #f08a4b;
}
p {
  justify-content: center;
}
i.series-1 {
  margin-left: 12px;
}
i {
  width: 10px;
  height: 10px;
  border-radius: 2px;
}
</style>
