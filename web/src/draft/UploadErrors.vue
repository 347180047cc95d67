<script setup lang="ts">
import { computed } from 'vue'
import { failedWith, isTemporary, withLabel } from '@/api/failure'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import type { Uploads } from './uploads'

const { uploads } = defineProps<{ uploads: Uploads }>()
const failures = computed(() => uploads.pending.flatMap((item) => (item.error ? [{ item, error: item.error }] : [])))
</script>

<template>
  <div v-for="{ item, error } in failures" :key="item.id" class="row">
    <ErrorLine class="grow" :text="`${item.file.name}: ${withLabel(error, 'file', t('theFile'))}`" />
    <!-- The form shows only to a user, so one who was refused with a 401 has logged in again. -->
    <button v-if="isTemporary(error) || failedWith(error, 401)" type="button" class="link" @click="uploads.start(item)">
      {{ t('retry') }}
    </button>
  </div>
</template>
