<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { computed, ref, watch } from 'vue'
import { send } from '@/api/client'
import { keys } from '@/cache/keys'

const { src, guarded } = defineProps<{
  src: string
  /** Whether it may be out of the public's sight. An `img` sends no token, so it is then fetched with one. */
  guarded?: boolean
}>()

const { data: file } = useQuery({
  queryKey: computed(() => keys.guardedImage(src)),
  queryFn: async () => (await send(new Request(src))).blob(),
  enabled: () => guarded,
  staleTime: Infinity,
  gcTime: 0,
})

const fetched = ref<string>()
watch(
  file,
  (blob, _before, onCleanup) => {
    const address = blob && URL.createObjectURL(blob)
    fetched.value = address
    onCleanup(() => address && URL.revokeObjectURL(address))
  },
  { immediate: true },
)
</script>

<template>
  <img :src="guarded ? fetched : src" />
</template>
