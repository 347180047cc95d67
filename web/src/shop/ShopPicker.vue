<script setup lang="ts">
import { ref } from 'vue'
import type { Shop } from '@/api/types'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import TextField from '@/form/TextField.vue'
import { useTyping } from '@/form/typing'
import { t } from '@/language/language'
import { shopsToPick } from './queries'
import ShopRow from './ShopRow.vue'

defineProps<{ except?: number }>()
defineEmits<{ pick: [shop: Shop] }>()
const name = ref('')
const typing = useTyping(() => name.value)
const pages = usePages(() => ({ ...shopsToPick(name.value.trim()), enabled: !typing.value }))
</script>

<template>
  <TextField v-model="name" name="name" type="search" autofocus :label="t('shopName')" @keydown.enter.prevent />
  <button
    v-for="shop in pages.items.filter(({ id }) => id !== except)"
    :key="shop.id"
    type="button"
    @click="$emit('pick', shop)"
  >
    <ShopRow :shop />
  </button>
  <ListEnd :pages :empty="t('noShops')" />
</template>
