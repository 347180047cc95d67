<script setup lang="ts">
import { Button } from 'vant'
import { t } from '@/language/language'
import { logOut } from './account'
</script>

<template>
  <Button round @click="logOut">{{ t('logOut') }}</Button>
</template>
