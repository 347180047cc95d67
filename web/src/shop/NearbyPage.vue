<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Button } from 'vant'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import type { ShopOrder } from '@/api/types'
import { useAction } from '@/cache/action'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import SelectField from '@/form/SelectField.vue'
import { t } from '@/language/language'
import { useOnMap } from '@/map/settings'
import ShopMap from '@/map/ShopMap.vue'
import ErrorLine from '@/ui/ErrorLine.vue'
import LoadState from '@/ui/LoadState.vue'
import CityPicker from './CityPicker.vue'
import { area, filter, hasLocated } from './nearby'
import { city, DEFAULT_POSITION, formatDistance, locate, mayLocate, origin, position } from './position'
import { citiesQuery, shopsAround, shopsWithin } from './queries'
import ShopRow from './ShopRow.vue'
import { useShopTypes } from './shopTypes'

const RADII = [500, 1000, 3000, 5000, 10_000, 50_000].map((value) => ({ value, text: formatDistance(value) }))
const orders = computed<{ value: ShopOrder; text: string }[]>(() => [
  { value: 'distance', text: t('distance') },
  { value: 'rating', text: t('userRating') },
  { value: 'score', text: t('score') },
  { value: 'comments', text: t('reviewCount') },
])
const router = useRouter()
const { choices: types, error: typesError } = useShopTypes('allTypes')
const { data: cities, isFetched: knowsCities } = useQuery(citiesQuery)
const largestCity = computed(() => cities.value?.[0])
const {
  data: centre,
  error: centreError,
  refetch,
} = useOnMap(() => origin.value ?? largestCity.value ?? (knowsCities.value ? DEFAULT_POSITION : undefined))
const map = useTemplateRef('map')

const find = useAction({
  key: ['locate'],
  perform: locate,
  outdates: [],
  done(found) {
    position.value = found
    city.value = ''
  },
  showsError: true,
})
onMounted(async () => {
  // Once for each visit, so that Back from a shop finds the list as it was.
  if (city.value || hasLocated.value || !(await mayLocate())) return
  hasLocated.value = true
  find.run()
})

const pages = usePages(() =>
  area.value
    ? shopsWithin(area.value, filter.value.typeId)
    : { ...shopsAround({ ...centre.value, ...filter.value }), enabled: centre.value !== undefined },
)
const pins = computed(() =>
  pages.items.map(({ id, name, x, y }, index) => ({
    name,
    x,
    y,
    label: String(index + 1),
    open: () => router.push(`/shops/${id}`),
  })),
)
</script>

<template>
  <div class="page">
    <h1 class="unseen">{{ t('nearby') }}</h1>
    <div class="search card stack">
      <div class="row">
        <Button class="grow" round icon="aim" v-bind="find.attrs" @click="find.run()">{{ t('myPosition') }}</Button>
        <CityPicker none="chooseCity" />
      </div>
      <ErrorLine :text="find.error?.message" />
      <p v-if="!origin && largestCity" class="muted">{{ t('aroundCity', largestCity.name) }}</p>
      <div class="field-row">
        <SelectField v-model="filter.typeId" name="typeId" :label="t('type')" :options="types" />
        <template v-if="!area">
          <SelectField v-model="filter.radius" name="radius" :label="t('radius')" :options="RADII" />
          <SelectField v-model="filter.sortBy" name="sortBy" :label="t('sort')" :options="orders" />
        </template>
      </div>
      <ErrorLine :text="typesError?.message" />
      <template v-if="centre">
        <ShopMap ref="map" :centre :pins :area :marks-centre="origin !== null && origin === position" />
        <div class="row">
          <Button class="grow" round @click="area = map?.view()">{{ t('searchThisArea') }}</Button>
          <button v-if="area" type="button" class="link" @click="area = undefined">{{ t('aroundPosition') }}</button>
        </div>
      </template>
    </div>
    <LoadState v-if="find.busy || !centre" class="grow" :error="centreError" @retry="refetch()" />
    <div v-else class="stack grow">
      <RouterLink v-for="(shop, index) in pages.items" :key="shop.id" :to="`/shops/${shop.id}`" class="card"
        ><ShopRow :shop="area ? { ...shop, distance: undefined } : shop" :number="index + 1"
      /></RouterLink>
      <ListEnd :pages :empty="t('noShops')" />
    </div>
  </div>
</template>

<style scoped>
.van-button.grow {
  flex: 1;
}
@media (min-width: 800px) {
  .page {
    flex-direction: row;
    align-items: flex-start;
  }
  .search :deep(div.map) {
    height: 400px;
  }
  .search {
    position: sticky;
    top: 77px;
    width: 440px;
  }
}
</style>
