<script setup lang="ts">
import { Button, Empty, Loading } from 'vant'
import { t } from '@/language/language'

defineProps<{ error: string }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <Empty v-if="error" image="error" :image-size="96">
    <template #description
      ><span role="alert">{{ error }}</span></template
    >
    <Button round size="small" @click="$emit('retry')">{{ t('retry') }}</Button>
  </Empty>
  <Loading v-else class="loading" size="20" role="status">{{ t('loading') }}</Loading>
</template>

<style scoped>
.loading {
  padding: 32px;
  text-align: center;
}
</style>
