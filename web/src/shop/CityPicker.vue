<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { computed } from 'vue'
import FormField from '@/form/FormField.vue'
import { t } from '@/language/language'
import { city, cityMiddle, isNear } from './position'
import { citiesQuery } from './queries'

const { none } = defineProps<{ none: 'allCities' | 'chooseCity' }>()
const { data: cities } = useQuery(citiesQuery)

// The chosen city stays a choice after its last shop has gone, or the user could not see why a list is empty.
const names = computed(() =>
  [...new Set([...(cities.value ?? []).map(({ name }) => name), city.value])].filter(Boolean),
)

const chosen = computed({
  get: () => city.value,
  set(name) {
    city.value = name
    const middle = cities.value?.find((each) => each.name === name)
    // A filter by the city that the user is in must not cost them their own position.
    cityMiddle.value = middle && (none === 'chooseCity' || !isNear(middle)) ? { x: middle.x, y: middle.y } : null
  },
})
</script>

<template>
  <FormField v-if="names.length" v-slot="{ control }" class="city" name="city" :label="t('city')" hide-label>
    <select v-model="chosen" v-bind="control">
      <option value="">{{ t(none) }}</option>
      <option v-for="name in names" :key="name">{{ name }}</option>
    </select>
  </FormField>
</template>

<style scoped>
.city {
  max-width: 170px;
}
</style>
