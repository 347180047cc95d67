<script setup lang="ts" generic="T">
import { computed } from 'vue'
import { isGone, isTemporary } from '@/api/failure'
import LoadState from '@/ui/LoadState.vue'

const { query } = defineProps<{ query: { data: T | undefined; error: Error | null; refetch: () => unknown } }>()

// Earlier data stays through an outage, but not once the server has said that it is gone or forbidden.
const shown = computed(() => (!query.error || isTemporary(query.error) ? query.data : undefined))
</script>

<template>
  <slot v-if="shown !== undefined" :data="shown" />
  <template v-else>
    <LoadState :error="query.error" @retry="query.refetch()" />
    <slot v-if="isGone(query.error)" name="gone" />
  </template>
</template>
