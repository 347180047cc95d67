<script setup lang="ts">
import { computed, inject } from 'vue'
import { MARKS } from './marks'

const { text } = defineProps<{ text: string }>()
const marks = inject(MARKS, undefined)

/** Every second part is a match. */
const parts = computed(() => {
  const longestFirst = [...new Set(marks?.value)].sort((a, b) => b.length - a.length)
  const choices = longestFirst.map((mark) => mark.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return choices.length ? text.split(new RegExp(`(${choices.join('|')})`)) : [text]
})
</script>

<template>
  <template v-for="(part, index) in parts" :key="index"
    ><mark v-if="index % 2">{{ part }}</mark
    ><template v-else>{{ part }}</template></template
  >
</template>

<style scoped>
mark {
  border-radius: 3px;
  background: #ffe9a8;
  color: var(--text);
}
</style>
