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
import ShopPlace from './ShopPlace.vue'
import ShopRatings from './ShopRatings.vue'
import ShopRow from './ShopRow.vue'

const { id } = defineProps<{ id: number }>()
const query = reactive(useQuery(shopQuery(id)))
const pages = usePages(() => postsOf('shop', id))
</script>

<template>
  <div class="page">
    <QueryResult v-slot="{ data: shop }" :query>
      <h1 class="unseen">{{ shop.name }}</h1>
      <div class="about card">
        <div class="stack">
          <ShopRow :shop />
          <p v-if="shop.openHours" class="muted">{{ t('openHours', shop.openHours) }}</p>
          <p v-if="shop.phone" class="muted">{{ t('shopPhone') }} {{ shop.phone }}</p>
          <ShopRatings :shop />
          <div class="row">
            <RouterLink :to="`/compose?shop=${shop.id}`" class="link">{{ t('writeAbout') }}</RouterLink>
            <template v-if="session?.admin">
              <RouterLink :to="`/shops/${shop.id}/numbers`" class="link">{{ t('numbers') }}</RouterLink>
              <RouterLink :to="`/console/shops/${shop.id}`" class="link">{{ t('edit') }}</RouterLink>
            </template>
          </div>
        </div>
        <ShopPlace :shop />
      </div>
      <PostGrid :pages />
    </QueryResult>
  </div>
</template>

<style scoped>
.about {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 8px 24px;
}
</style>
