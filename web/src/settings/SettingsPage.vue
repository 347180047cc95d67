<script setup lang="ts">
import { Button } from 'vant'
import { t } from '@/language/language'
import ExportCard from './ExportCard.vue'
import SessionList from './SessionList.vue'
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('settings') }}</h1>
    <div class="card row wrap">
      <Button round to="/me/blocked">{{ t('blocked') }}</Button>
      <Button round to="/me/muted">{{ t('muted') }}</Button>
      <Button round to="/me/phone">{{ t('changePhone') }}</Button>
      <Button round to="/me/deletion">{{ t('deleteAccount') }}</Button>
    </div>
    <ExportCard />
    <SessionList />
  </div>
</template>
