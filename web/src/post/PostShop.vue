<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { isGone } from '@/api/failure'
import { t } from '@/language/language'
import { shopQuery } from '@/shop/queries'
import ShopRow from '@/shop/ShopRow.vue'

const { id } = defineProps<{ id: number; name?: string }>()
const { data: shop, error } = useQuery(shopQuery(id))
</script>

<template>
  <p v-if="isGone(error)" class="card muted">{{ t('shopGone') }}</p>
  <RouterLink v-else :to="`/shops/${id}`" class="card row">
    <ShopRow v-if="shop" class="grow" :shop />
    <strong v-else>{{ name ?? t('shop') }}</strong>
  </RouterLink>
</template>

<style scoped>
a {
  min-height: 92px;
}
</style>
