<script setup lang="ts">
import { useIsFetching, type Query } from '@tanstack/vue-query'
import { onScopeDispose, ref } from 'vue'
import { isTemporary } from '@/api/failure'
import { t } from '@/language/language'
import { queryClient } from './cache'

const fetching = useIsFetching()

// A list shows the failure of its next page itself.
const failedToReload = ({ state }: Query) =>
  state.data !== undefined && state.fetchStatus === 'idle' && !state.fetchMeta?.fetchMore && isTemporary(state.error)
const behind = { type: 'active', predicate: failedToReload } as const

const cache = queryClient.getQueryCache()
const isBehind = ref(false)
onScopeDispose(cache.subscribe(() => (isBehind.value = cache.findAll(behind).length > 0)))
</script>

<template>
  <div v-if="fetching" class="activity" />
  <div role="status">
    <p v-if="isBehind" class="behind row">
      {{ t('outOfDate') }}
      <button type="button" class="link" @click="queryClient.refetchQueries(behind)">{{ t('refresh') }}</button>
    </p>
  </div>
</template>

<style scoped>
.activity {
  position: absolute;
  inset: 100% 0 auto;
  height: 2px;
  background: var(--brand);
  transform-origin: left;
  /* The delay keeps a quick answer from flashing it. */
  animation: grow 8s cubic-bezier(0, 0.9, 0.2, 1) 0.2s both;
}
@keyframes grow {
  from {
    transform: scaleX(0);
  }
}
.behind {
  justify-content: center;
  padding: 0 12px;
  background: var(--tint);
  font-size: 13px;
}
</style>
