<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { t } from '@/language/language'

const { text } = defineProps<{ text: string }>()
const paragraph = useTemplateRef('paragraph')
const open = ref(false)
const overflows = ref(false)

watch(
  [paragraph, () => text],
  ([element]) => (overflows.value = open.value || (element !== null && element.scrollHeight > element.clientHeight)),
  { flush: 'post' },
)
</script>

<template>
  <div>
    <p ref="paragraph" class="typed" :class="{ clamp: !open }">{{ text }}</p>
    <button v-if="overflows" type="button" class="link" :aria-expanded="open" @click="open = !open">
      {{ t(open ? 'showLess' : 'showAll') }}
    </button>
  </div>
</template>

<style scoped>
.clamp {
  -webkit-line-clamp: 6;
}
</style>
