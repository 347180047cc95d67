<script setup lang="ts">
import { computed } from 'vue'
import FormField from '@/form/FormField.vue'
import { t } from '@/language/language'
import { isCoordinate, LIMITS, type Position } from './position'

const { axis, label } = defineProps<{ axis: keyof Position; label: string }>()
const degrees = defineModel<number>({ required: true })
const problem = computed(() =>
  isCoordinate(axis, degrees.value) ? undefined : t('outOfRange', label, -LIMITS[axis], LIMITS[axis]),
)
</script>

<template>
  <FormField v-slot="{ control }" :name="axis" :label :problem>
    <input v-model="degrees" v-bind="control" type="number" step="any" />
  </FormField>
</template>
