<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import { todayQuery } from '@/account/account'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import SignInCalendar from './SignInCalendar.vue'

const query = reactive(useQuery(todayQuery))
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('signIn') }}</h1>
    <QueryResult v-slot="{ data: today }" :query><SignInCalendar :today /></QueryResult>
  </div>
</template>
