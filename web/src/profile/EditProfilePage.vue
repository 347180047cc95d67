<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import StateNote from '@/moderation/StateNote.vue'
import ProfileForm from './ProfileForm.vue'
import { profileQuery } from './queries'

const { id } = defineProps<{ id: number }>()
const query = reactive(useQuery(profileQuery(id)))
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('editProfile') }}</h1>
    <QueryResult v-slot="{ data: profile }" :query>
      <StateNote :of="profile.info ?? {}">{{ t('seenByFew') }}</StateNote>
      <ProfileForm :profile />
    </QueryResult>
  </div>
</template>
