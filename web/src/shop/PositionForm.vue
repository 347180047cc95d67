<script setup lang="ts">
import { Button } from 'vant'
import { ref, watch } from 'vue'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import { useAction } from '@/ui/loading'
import { locate, type Position } from './position'

const position = defineModel<Position>({ required: true })
const typed = ref({ ...position.value })
watch(position, (now) => (typed.value = { ...now }))
const find = useAction(async () => (position.value = await locate()))
</script>

<template>
  <Button round size="small" icon="aim" @click="find.run()">{{ t(find.busy ? 'locating' : 'myPosition') }}</Button>
  <ErrorLine :text="find.error" />
  <form class="row" @submit.prevent="position = { ...typed }">
    <label class="control"
      >{{ t('longitude') }}<input v-model.number="typed.x" type="number" step="any" min="-180" max="180" required
    /></label>
    <label class="control"
      >{{ t('latitude') }}<input v-model.number="typed.y" type="number" step="any" min="-85" max="85" required
    /></label>
    <Button round size="small" native-type="submit">{{ t('go') }}</Button>
  </form>
</template>

<style scoped>
form.row {
  align-items: flex-end;
}
</style>
