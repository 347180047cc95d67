<script setup lang="ts">
import { computed } from 'vue'
import type { VisitDay } from '@/api/types'
import { t } from '@/language/language'

const [LEFT, WIDTH, HEIGHT] = [40, 340, 160]
const { days } = defineProps<{ days: VisitDay[] }>()

/** Twice a round number, so that the middle line has a whole label. */
const top = computed(() => {
  const half = Math.max(1, ...days.map((day) => Math.max(day.pv, day.uv) / 2))
  const step = 10 ** Math.floor(Math.log10(half))
  return 2 * Math.ceil(half / step) * step
})
const slot = computed(() => WIDTH / days.length)
const bar = computed(() => Math.min(slot.value * 0.4, 24))
const middleOf = (index: number) => LEFT + (index + 0.5) * slot.value
const heightOf = (count: number) => (HEIGHT * count) / top.value
const isLabelled = (index: number) => (days.length - 1 - index) % Math.ceil(days.length / 7) === 0
const compact = new Intl.NumberFormat('en', { notation: 'compact' })
</script>

<template>
  <svg viewBox="0 -10 396 192" role="img" :aria-label="t('chart')">
    <g v-for="count in [0, top / 2, top]" :key="count" :transform="`translate(${LEFT} ${HEIGHT - heightOf(count)})`">
      <line :x2="WIDTH" />
      <text x="-6" y="3" text-anchor="end">{{ compact.format(count) }}</text>
    </g>
    <g v-for="({ date, uv, pv }, index) in days" :key="date" :transform="`translate(${middleOf(index)} ${HEIGHT})`">
      <title>{{ date }}: UV {{ uv }}, PV {{ pv }}</title>
      <rect class="uv" :x="-bar" :y="-heightOf(uv)" :width="bar" :height="heightOf(uv)" />
      <rect class="pv" :y="-heightOf(pv)" :width="bar" :height="heightOf(pv)" />
      <text v-if="isLabelled(index)" y="16" text-anchor="middle">{{ date.slice(5) }}</text>
    </g>
  </svg>
  <p class="row muted"><i class="uv" />{{ t('uv') }}<i class="pv" />{{ t('pv') }}</p>
</template>

<style scoped>
line {
  stroke: var(--line);
}
text {
  fill: var(--muted);
  font-size: 10px;
}
.uv {
  background: #1f5a99;
  fill: #1f5a99;
}
.pv {
  background: #f08a4b;
  fill: #f08a4b;
}
p {
  justify-content: center;
}
i.pv {
  margin-left: 12px;
}
i {
  width: 10px;
  height: 10px;
  border-radius: 2px;
}
</style>
