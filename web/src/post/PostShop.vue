<script setup lang="ts">
import { ApiFailure } from '@/api/failure'
import { t } from '@/language/language'
import ShopRow from '@/shop/ShopRow.vue'
import { loadShop } from '@/shop/shops'
import { useLoad } from '@/ui/loading'
import LoadState from '@/ui/LoadState.vue'

const { id } = defineProps<{ id: number }>()

function nullIfDeleted(failure: unknown) {
  if (failure instanceof ApiFailure && failure.status === 404) return null
  throw failure
}

const shop = useLoad(
  () => loadShop(id).catch(nullIfDeleted),
  () => id,
)
</script>

<template>
  <RouterLink v-if="shop.value" :to="`/shops/${id}`" class="card"><ShopRow :shop="shop.value" /></RouterLink>
  <p v-else-if="shop.value === null" class="card muted">{{ t('shopGone') }}</p>
  <LoadState v-else :error="shop.error" @retry="shop.reload" />
</template>
