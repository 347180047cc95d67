<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/language/language'

const { texts } = defineProps<{ texts: (string | undefined)[] }>()
const text = computed(() => texts.filter(Boolean).join('\n\n'))
</script>

<template>
  <section v-if="text" class="card stack">
    <h2>{{ t('unsentText') }}</h2>
    <p class="typed">{{ text }}</p>
  </section>
</template>
