<script setup lang="ts">
defineProps<{ figures: [label: string, value: number | undefined][] }>()
</script>

<template>
  <dl>
    <div v-for="[label, value] in figures" :key="label">
      <dt class="muted">{{ label }}</dt>
      <dd>{{ value?.toLocaleString('en') ?? '–' }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  text-align: center;
}
div {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  justify-content: flex-end;
}
dd {
  font-size: 24px;
  font-weight: 700;
}
</style>
