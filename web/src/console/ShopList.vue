<script setup lang="ts">
import { useRouter } from 'vue-router'
import { download } from '@/api/client'
import { useAction } from '@/cache/action'
import { t } from '@/language/language'
import ShopPicker from '@/shop/ShopPicker.vue'

const router = useRouter()
const save = useAction({ key: ['exportShops'], perform: () => download('/shop/export', 'shops.csv'), outdates: [] })
</script>

<template>
  <div class="row wrap">
    <RouterLink to="/console/shops/new" class="link">{{ t('newShop') }}</RouterLink>
    <RouterLink to="/import" class="link">{{ t('importShops') }}</RouterLink>
    <button type="button" class="link" v-bind="save.attrs" @click="save.run()">{{ t('exportShops') }}</button>
  </div>
  <div class="card stack"><ShopPicker @pick="router.push(`/console/shops/${$event.id}`)" /></div>
</template>
