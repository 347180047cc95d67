<script setup lang="ts">
import { Button, Loading } from 'vant'
import { isTemporary } from '@/api/failure'
import { t } from '@/language/language'
import EmptyState from './EmptyState.vue'

defineProps<{ error?: Error | null }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <EmptyState v-if="error" icon="warning-o">
    <p role="alert">{{ error.message }}</p>
    <Button v-if="isTemporary(error)" round @click="$emit('retry')">{{ t('retry') }}</Button>
  </EmptyState>
  <Loading v-else class="loading" size="20" role="status">{{ t('loading') }}</Loading>
</template>

<style scoped>
.loading {
  padding: 32px;
  text-align: center;
}
</style>
