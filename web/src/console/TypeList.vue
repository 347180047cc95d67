<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import QueryResult from '@/cache/QueryResult.vue'
import { shopTypesQuery } from '@/shop/shopTypes'
import TypeForm from './TypeForm.vue'

const query = reactive(useQuery(shopTypesQuery))
</script>

<template>
  <TypeForm />
  <QueryResult v-slot="{ data: types }" :query>
    <TypeForm v-for="type in types" :key="`${type.id} ${type.name} ${type.sort}`" :type />
  </QueryResult>
</template>
