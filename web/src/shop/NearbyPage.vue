<script setup lang="ts">
import { watch } from 'vue'
import { api, data } from '@/api/client'
import type { ShopOrder } from '@/api/types'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import ListEnd from '@/ui/ListEnd.vue'
import { numbered, usePages } from '@/ui/pages'
import { stored } from '@/ui/storage'
import { DEFAULT_POSITION } from './position'
import PositionForm from './PositionForm.vue'
import ShopPlot from './ShopPlot.vue'
import ShopRow from './ShopRow.vue'
import { formatDistance, useShopTypes } from './shops'

const RADII = [500, 1000, 3000, 5000, 10_000, 50_000]
const position = stored('position', DEFAULT_POSITION)
const filter = stored('nearby', { typeId: 0, radius: 5000, sortBy: 'distance' as ShopOrder })
const { types, choices } = useShopTypes('allTypes')

const pages = usePages(
  numbered((page) => {
    const query = {
      ...position.value,
      ...filter.value,
      ...page,
      typeId: filter.value.typeId || undefined,
      datum: 'wgs84',
    }
    return data(api.GET('/shop/of/type', { params: { query } }))
  }),
)
watch([position, filter], pages.restart, { deep: true })
</script>

<template>
  <div class="page">
    <h1 class="unseen">{{ t('nearby') }}</h1>
    <div class="search card stack">
      <PositionForm v-model="position" />
      <div class="row">
        <label class="control"
          >{{ t('type') }}
          <select v-model="filter.typeId">
            <option v-for="{ value, text } in choices" :key="value" :value>{{ text }}</option>
          </select>
        </label>
        <label class="control"
          >{{ t('radius') }}
          <select v-model="filter.radius">
            <option v-for="value in RADII" :key="value" :value>{{ formatDistance(value) }}</option>
          </select>
        </label>
        <label class="control"
          >{{ t('sort') }}
          <select v-model="filter.sortBy">
            <option value="distance">{{ t('distance') }}</option>
            <option value="score">{{ t('score') }}</option>
            <option value="comments">{{ t('reviewCount') }}</option>
          </select>
        </label>
      </div>
      <ErrorLine :text="types.error" />
      <ShopPlot :centre="position" :shops="pages.items" />
    </div>
    <div class="stack grow">
      <RouterLink v-for="(shop, index) in pages.items" :key="shop.id" :to="`/shops/${shop.id}`" class="card"
        ><ShopRow :shop :number="index + 1"
      /></RouterLink>
      <ListEnd :pages :empty="t('noShops')" />
    </div>
  </div>
</template>

<style scoped>
@media (min-width: 800px) {
  .page {
    flex-direction: row;
    align-items: flex-start;
  }
  .search {
    position: sticky;
    top: 77px;
    width: 400px;
  }
}
</style>
