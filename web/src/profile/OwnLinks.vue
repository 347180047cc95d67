<script setup lang="ts">
import { Button } from 'vant'
import LogOutButton from '@/account/LogOutButton.vue'
import { session } from '@/account/session'
import { t } from '@/language/language'
</script>

<template>
  <div class="row wrap">
    <Button round type="primary" to="/sign-in">{{ t('signIn') }}</Button>
    <Button round to="/me/edit">{{ t('editProfile') }}</Button>
    <template v-if="session?.admin">
      <Button round to="/numbers">{{ t('siteNumbers') }}</Button>
      <Button round to="/import">{{ t('importShops') }}</Button>
    </template>
    <LogOutButton />
  </div>
</template>
