<script setup lang="ts" generic="T extends object">
import { Button } from 'vant'
import { t, type TextKey } from '@/language/language'
import type { Edit } from './edit'

defineProps<{ edit: Edit<T>; labels: Record<keyof T, TextKey> }>()
defineSlots<{
  /** Shows the field's saved value. */
  default(props: { field: keyof T }): unknown
}>()

const reveal = (element: Element) => element.scrollIntoView({ block: 'nearest' })
const vReveal = { mounted: reveal }
</script>

<template>
  <p v-if="edit.isResumed && edit.changed.value.length" class="callout">{{ t('editResumed') }}</p>
  <section
    v-for="field in edit.conflicts.value"
    :key="field"
    v-reveal
    class="callout stack"
    :aria-label="t('changedElsewhere', t(labels[field]))"
  >
    <strong role="alert">{{ t('changedElsewhere', t(labels[field])) }}</strong>
    <div class="typed"><slot :field /></div>
    <div class="row wrap">
      <Button round @click="edit.takeSaved(field)">{{ t('takeSaved') }}</Button>
      <Button round @click="edit.keepMine(field)">{{ t('keepMine') }}</Button>
    </div>
  </section>
</template>
