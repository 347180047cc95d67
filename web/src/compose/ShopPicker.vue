<script setup lang="ts">
import { ref } from 'vue'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import TextField from '@/form/TextField.vue'
import { useTyping } from '@/form/typing'
import { t } from '@/language/language'
import { shopsNamed } from '@/shop/queries'
import ShopRow from '@/shop/ShopRow.vue'

defineEmits<{ pick: [shopId: number] }>()
const name = ref('')
const typing = useTyping(() => name.value)
const pages = usePages(() => ({ ...shopsNamed(name.value.trim()), enabled: !typing.value }))
</script>

<template>
  <TextField v-model="name" name="name" type="search" autofocus :label="t('shopName')" @keydown.enter.prevent />
  <button v-for="shop in pages.items" :key="shop.id" type="button" @click="$emit('pick', shop.id)">
    <ShopRow :shop />
  </button>
  <ListEnd :pages :empty="t('noShops')" />
</template>
