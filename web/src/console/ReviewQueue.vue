<script setup lang="ts">
import { computed, onUnmounted, ref, useTemplateRef } from 'vue'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import { t } from '@/language/language'
import QueueItem from './QueueItem.vue'

const pages = usePages(() => ({
  queryKey: keys.consoleList('queue'),
  fetchPage: (cursor?: string) => data(api.GET('/admin/queue', { params: { query: { cursor, size: 20 } } })),
}))

// Entries are in the order of their ids, so when the chosen one leaves, the choice falls on the next.
const chosenFrom = ref(0)
const chosen = computed(() => pages.items.find(({ id }) => id >= chosenFrom.value) ?? pages.items.at(-1))
const items = useTemplateRef('items')
const itemOf = (id?: number) => items.value?.find((item) => item?.$props.entry.id === id)

function move(step: number) {
  const next = pages.items[pages.items.findIndex(({ id }) => id === chosen.value?.id) + step]
  if (!next) return
  chosenFrom.value = next.id
  ;(itemOf(next.id)?.$el as HTMLElement | undefined)?.scrollIntoView({ block: 'nearest' })
}

const KEYS: Record<string, () => unknown> = {
  j: () => move(1),
  k: () => move(-1),
  a: () => itemOf(chosen.value?.id)?.keep(),
  h: () => itemOf(chosen.value?.id)?.hide(),
  b: () => itemOf(chosen.value?.id)?.ban(),
}

function onKey(event: KeyboardEvent) {
  const action = KEYS[event.key.toLowerCase()]
  const isTyping = (event.target as Element).closest('input, textarea, select, dialog')
  // A key that is held down must not decide about entries that nobody has read.
  if (!action || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  action()
}
addEventListener('keydown', onKey)
onUnmounted(() => removeEventListener('keydown', onKey))
</script>

<template>
  <p class="muted">{{ t('queueKeys') }}</p>
  <ul class="stack">
    <QueueItem
      v-for="entry in pages.items"
      ref="items"
      :key="entry.id"
      :entry
      :aria-current="entry.id === chosen?.id"
      @pointerdown="chosenFrom = entry.id"
      @focusin="chosenFrom = entry.id"
    />
  </ul>
  <ListEnd :pages :empty="t('emptyQueue')" />
</template>

<style scoped>
li[aria-current='true'] {
  box-shadow: 0 0 0 2px var(--brand);
}
</style>
