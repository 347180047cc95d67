<script setup lang="ts">
import { t } from '@/language/language'
import { isOutOfSight, type Standing } from './standing'

defineProps<{ of: Standing }>()
</script>

<template>
  <p v-if="isOutOfSight(of)" class="callout">
    <strong v-if="of.state === 'held'">{{ t('held') }}</strong>
    <template v-else-if="of.state === 'hidden'">
      <strong>{{ t('hidden') }}</strong> {{ of.reason }}
    </template>
    <strong v-if="of.authorBanned">{{ t('authorBanned') }}</strong>
    <slot />
  </p>
</template>

<style scoped>
strong {
  margin-right: 6px;
}
</style>
