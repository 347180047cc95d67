<script setup lang="ts">
import { Icon } from 'vant'

defineProps<{ icon: string }>()
</script>

<template>
  <div class="empty stack"><Icon class="badge" :name="icon" aria-hidden="true" /><slot /></div>
</template>

<style scoped>
.empty {
  align-items: center;
  padding: 32px 24px;
  color: var(--muted);
  text-align: center;
}
.badge {
  display: grid;
  place-items: center;
  width: 64px;
  height: 64px;
  border-radius: 50%;
  background: #fde6d7;
  color: var(--brand);
  font-size: 30px;
}
</style>
