<script setup lang="ts">
import { Empty } from 'vant'
import { t } from '@/language/language'
</script>

<template>
  <Empty image="search">
    <template #default>
      <h1>{{ t('notFound') }}</h1>
    </template>
  </Empty>
</template>
