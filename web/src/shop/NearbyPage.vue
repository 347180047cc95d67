<script setup lang="ts">
import { Button } from 'vant'
import { computed } from 'vue'
import type { ShopOrder } from '@/api/types'
import { useAction } from '@/cache/action'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import SelectField from '@/form/SelectField.vue'
import { useTyping } from '@/form/typing'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import LoadState from '@/ui/LoadState.vue'
import { stored } from '@/ui/storage'
import CoordinateField from './CoordinateField.vue'
import { DEFAULT_POSITION, formatDistance, isCoordinate, locate } from './position'
import { shopsAround } from './queries'
import ShopPlot from './ShopPlot.vue'
import ShopRow from './ShopRow.vue'
import { useShopTypes } from './shopTypes'

const RADII = [500, 1000, 3000, 5000, 10_000, 50_000].map((value) => ({ value, text: formatDistance(value) }))
const orders = computed<{ value: ShopOrder; text: string }[]>(() => [
  { value: 'distance', text: t('distance') },
  { value: 'score', text: t('score') },
  { value: 'comments', text: t('reviewCount') },
])
const { choices: types, error: typesError } = useShopTypes('allTypes')

const position = stored('position', DEFAULT_POSITION)
const filter = stored('nearby', { typeId: 0, radius: 5000, sortBy: 'distance' as ShopOrder })
const isValid = computed(() => isCoordinate('x', position.value.x) && isCoordinate('y', position.value.y))
const typing = useTyping(() => position.value)

const find = useAction({
  key: ['locate'],
  perform: locate,
  outdates: [],
  done: (found) => (position.value = found),
  showsError: true,
})
const pages = usePages(() => ({
  ...shopsAround({ ...position.value, ...filter.value }),
  enabled: isValid.value && !typing.value,
}))
</script>

<template>
  <div class="page">
    <h1 class="unseen">{{ t('nearby') }}</h1>
    <div class="search card stack">
      <Button round icon="aim" v-bind="find.attrs" @click="find.run()">{{ t('myPosition') }}</Button>
      <ErrorLine :text="find.error?.message" />
      <div class="field-row">
        <CoordinateField v-model="position.x" axis="x" :label="t('longitude')" />
        <CoordinateField v-model="position.y" axis="y" :label="t('latitude')" />
      </div>
      <div class="field-row">
        <SelectField v-model="filter.typeId" name="typeId" :label="t('type')" :options="types" />
        <SelectField v-model="filter.radius" name="radius" :label="t('radius')" :options="RADII" />
        <SelectField v-model="filter.sortBy" name="sortBy" :label="t('sort')" :options="orders" />
      </div>
      <ErrorLine :text="typesError?.message" />
      <ShopPlot :centre="position" :shops="find.busy ? [] : pages.items" />
    </div>
    <LoadState v-if="find.busy" class="grow" />
    <div v-else-if="isValid" class="stack grow">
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
