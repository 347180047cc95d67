<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import QueryResult from '@/cache/QueryResult.vue'
import { shopQuery } from '@/shop/queries'
import ShopActions from './ShopActions.vue'
import ShopForm from './ShopForm.vue'

/** With no id, it adds a shop. */
const { id } = defineProps<{ id?: number }>()
const query = reactive(useQuery({ ...shopQuery(id ?? 0), enabled: id !== undefined }))
</script>

<template>
  <ShopForm v-if="!id" />
  <QueryResult v-else v-slot="{ data: shop }" :query>
    <ShopActions :shop />
    <ShopForm :key="shop.id" :shop />
  </QueryResult>
</template>
