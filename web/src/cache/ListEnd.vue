<script setup lang="ts" generic="T extends { id: number }">
import { onBeforeUnmount, useTemplateRef, watch } from 'vue'
import { t } from '@/language/language'
import EmptyState from '@/ui/EmptyState.vue'
import LoadState from '@/ui/LoadState.vue'
import type { Pages } from './pages'

const { pages } = defineProps<{ pages: Pages<T>; empty: string }>()
const end = useTemplateRef('end')

const observer = new IntersectionObserver(
  (entries) => {
    if (entries.at(-1)?.isIntersecting) void pages.fetchNextPage({ cancelRefetch: false })
  },
  { rootMargin: '400px' },
)

// Observing afresh reports again, which goes on loading while the end stays in view.
watch(
  [end, () => pages.hasNextPage && !pages.isFetching && !pages.error],
  ([element, mayLoadMore]) => {
    observer.disconnect()
    if (element && mayLoadMore) observer.observe(element)
  },
  { flush: 'post' },
)
onBeforeUnmount(() => observer.disconnect())

const retry = () => (pages.isFetchNextPageError ? pages.fetchNextPage() : pages.refetch())
</script>

<template>
  <div ref="end" class="end">
    <LoadState v-if="pages.total === undefined" :error="pages.isFetching ? null : pages.error" @retry="retry" />
    <EmptyState v-else-if="pages.total === 0" icon="notes-o">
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
