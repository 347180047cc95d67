<script setup lang="ts">
import { Button } from 'vant'
import { logOut } from '@/account/account'
import { session } from '@/account/session'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import { useAction } from '@/ui/loading'

const leave = useAction(logOut)
</script>

<template>
  <div class="row wrap">
    <Button round size="small" type="primary" to="/sign-in">{{ t('signIn') }}</Button>
    <Button round size="small" to="/me/edit">{{ t('editProfile') }}</Button>
    <template v-if="session?.admin">
      <Button round size="small" to="/numbers">{{ t('siteNumbers') }}</Button>
      <Button round size="small" to="/import">{{ t('importShops') }}</Button>
    </template>
    <Button round size="small" @click="leave.run()">{{ t('logOut') }}</Button>
    <ErrorLine :text="leave.error" />
  </div>
</template>
