<script setup lang="ts">
import { notice } from './notice'
</script>

<template>
  <p v-if="notice" role="alert">{{ notice }}</p>
</template>

<style scoped>
p {
  position: fixed;
  inset: auto 12px 140px;
  z-index: 20;
  width: fit-content;
  margin: auto;
  padding: 10px 16px;
  border-radius: 12px;
  background: var(--text);
  color: #fff;
  pointer-events: none;
}
</style>
