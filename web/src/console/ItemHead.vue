<script setup lang="ts">
import { session } from '@/account/session'
import { t } from '@/language/language'
import { toMinute } from '@/ui/dates'

defineProps<{ target: string; userId: number; name: string; time: string; postId?: number }>()
</script>

<template>
  <div class="row wrap">
    <RouterLink :to="`/console/users/${userId}`" class="link">{{ name || t('hiddenName') }}</RouterLink>
    <span class="muted grow"
      >{{ target }} · <time>{{ toMinute(time) }}</time></span
    >
    <RouterLink v-if="postId" :to="`/posts/${postId}`" class="link">{{ t('openPost') }}</RouterLink>
    <RouterLink v-if="session?.admin" :to="`/console/history/${target}`" class="link">{{ t('history') }}</RouterLink>
  </div>
</template>
