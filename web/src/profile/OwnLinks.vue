<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Button } from 'vant'
import { roleQuery } from '@/account/account'
import LogOutButton from '@/account/LogOutButton.vue'
import { isModerator, session } from '@/account/session'
import { t } from '@/language/language'

useQuery(roleQuery)
</script>

<template>
  <div class="row wrap">
    <Button round type="primary" to="/sign-in">{{ t('signIn') }}</Button>
    <Button round to="/me/edit">{{ t('editProfile') }}</Button>
    <Button round to="/me/settings">{{ t('settings') }}</Button>
    <Button v-if="isModerator()" round to="/console">{{ t('console') }}</Button>
    <template v-if="session?.admin">
      <Button round to="/numbers">{{ t('siteNumbers') }}</Button>
      <Button round to="/import">{{ t('importShops') }}</Button>
    </template>
    <LogOutButton />
  </div>
</template>
