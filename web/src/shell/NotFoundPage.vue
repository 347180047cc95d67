<script setup lang="ts">
import { t } from '@/language/language'
import EmptyState from '@/ui/EmptyState.vue'
</script>

<template>
  <EmptyState icon="guide-o">
    <h1>{{ t('notFound') }}</h1>
    <RouterLink to="/" class="link">{{ t('discover') }}</RouterLink>
  </EmptyState>
</template>
