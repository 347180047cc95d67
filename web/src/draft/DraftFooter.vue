<script setup lang="ts">
import { t } from '@/language/language'
import ConfirmButton from '@/ui/ConfirmButton.vue'

defineEmits<{ discard: [] }>()
</script>

<template>
  <div class="row">
    <p class="muted grow">{{ t('draftKept') }}</p>
    <ConfirmButton :label="t('discardDraft')" :question="t('discardQuestion')" @confirm="$emit('discard')" />
  </div>
</template>
