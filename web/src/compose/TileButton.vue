<script setup lang="ts">
import { Icon } from 'vant'

defineProps<{ icon: string; label: string }>()
</script>

<template>
  <button type="button" class="tap" :aria-label="label"><Icon class="disc" :name="icon" aria-hidden="true" /></button>
</template>

<style scoped>
button {
  position: absolute;
  display: grid;
  place-items: center;
}
.disc {
  padding: 6px;
  border-radius: 50%;
  background: #26211dcc;
  color: #fff;
  font-size: 13px;
}
</style>
