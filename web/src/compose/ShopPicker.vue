<script setup lang="ts">
import { ref, watch } from 'vue'
import { api, data } from '@/api/client'
import type { Shop } from '@/api/types'
import { t } from '@/language/language'
import ShopRow from '@/shop/ShopRow.vue'
import ListEnd from '@/ui/ListEnd.vue'
import { numbered, usePages } from '@/ui/pages'

const TYPING_PAUSE_MS = 250
defineEmits<{ pick: [shop: Shop] }>()
const name = ref('')
const pages = usePages(
  numbered((page) => data(api.GET('/shop/of/name', { params: { query: { name: name.value.trim(), ...page } } }))),
)

watch(name, (_now, _before, onCleanup) => {
  const timer = setTimeout(pages.restart, TYPING_PAUSE_MS)
  onCleanup(() => clearTimeout(timer))
})
</script>

<template>
  <label class="control"
    >{{ t('shopName') }}<input v-model="name" type="search" autofocus @keydown.enter.prevent
  /></label>
  <button v-for="shop in pages.items" :key="shop.id" type="button" @click="$emit('pick', shop)">
    <ShopRow :shop />
  </button>
  <ListEnd :pages :empty="t('noShops')" />
</template>
