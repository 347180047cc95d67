<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { reactive } from 'vue'
import { session } from '@/account/session'
import { usePages } from '@/cache/pages'
import QueryResult from '@/cache/QueryResult.vue'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'
import { postsOf } from '@/post/queries'
import { shopQuery } from './queries'
import ShopRow from './ShopRow.vue'

const { id } = defineProps<{ id: number }>()
const query = reactive(useQuery(shopQuery(id)))
const pages = usePages(() => postsOf('shop', id))
</script>

<template>
  <div class="page">
    <QueryResult v-slot="{ data: shop }" :query>
      <h1 class="unseen">{{ shop.name }}</h1>
      <div class="card">
        <ShopRow :shop />
        <div class="row">
          <span class="grow muted">{{ shop.openHours && t('openHours', shop.openHours) }}</span>
          <RouterLink v-if="session?.admin" :to="`/shops/${id}/numbers`" class="link">{{ t('numbers') }}</RouterLink>
          <RouterLink :to="`/compose?shop=${id}`" class="link">{{ t('writeAbout') }}</RouterLink>
        </div>
      </div>
      <PostGrid :pages />
    </QueryResult>
  </div>
</template>
