<script setup lang="ts">
import { onBeforeUnmount, useTemplateRef, watch } from 'vue'
import { t } from '@/language/language'
import EmptyState from './EmptyState.vue'
import LoadState from './LoadState.vue'
import type { Pages } from './pages'

const { pages } = defineProps<{ pages: Pages<unknown>; empty: string }>()
const end = useTemplateRef('end')

const observer = new IntersectionObserver(
  (entries) => {
    if (entries.at(-1)?.isIntersecting && !pages.error) void pages.more()
  },
  { rootMargin: '400px' },
)

// Observing afresh reports again, which goes on loading while the end stays in view.
watch(
  [end, () => pages.loading],
  () => {
    observer.disconnect()
    if (end.value && !pages.loading) observer.observe(end.value)
  },
  { flush: 'post' },
)
onBeforeUnmount(() => observer.disconnect())
</script>

<template>
  <div ref="end" class="end">
    <LoadState v-if="!pages.finished" :error="pages.error" @retry="pages.more()" />
    <EmptyState v-else-if="!pages.items.length" icon="notes-o">
      <span>{{ empty }}</span>
      <slot />
    </EmptyState>
    <p v-else class="muted">{{ t('end') }}</p>
  </div>
</template>

<style scoped>
.end {
  overflow-anchor: none;
}
p {
  padding: 16px;
  text-align: center;
}
</style>
