<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Icon } from 'vant'
import { computed, ref } from 'vue'
import { isGone } from '@/api/failure'
import { t } from '@/language/language'
import { shopQuery } from '@/shop/queries'
import ShopPicker from '@/shop/ShopPicker.vue'
import ModalDialog from '@/ui/ModalDialog.vue'

const shopId = defineModel<number>({ default: 0 })
const picking = ref(false)
const { data: shop, error } = useQuery(computed(() => ({ ...shopQuery(shopId.value), enabled: shopId.value > 0 })))

const text = computed(() => {
  if (!shopId.value) return t('chooseShop')
  return isGone(error.value) ? t('shopGone') : (shop.value?.name ?? t('shop'))
})
</script>

<template>
  <div class="card row">
    <button type="button" class="choice row grow tap" @click="picking = true">
      <Icon name="shop-o" size="20" aria-hidden="true" />{{ text }}
    </button>
    <button v-if="shopId" type="button" class="link" @click="shopId = 0">{{ t('remove') }}</button>
    <ModalDialog v-if="picking" v-slot="{ close }" :title="t('chooseShop')" @close="picking = false">
      <ShopPicker @pick="((shopId = $event.id), close())" />
    </ModalDialog>
  </div>
</template>

<style scoped>
div.card {
  padding-block: 4px;
}
.choice {
  text-align: left;
}
</style>
