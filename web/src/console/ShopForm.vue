<script setup lang="ts">
import { Button } from 'vant'
import { computed } from 'vue'
import { api, data } from '@/api/client'
import type { Shop, ShopFields } from '@/api/types'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import { useEdit } from '@/draft/edit'
import EditStatus from '@/draft/EditStatus.vue'
import FieldForm from '@/form/FieldForm.vue'
import SelectField from '@/form/SelectField.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import { convert, mapSettings, useOnMap } from '@/map/settings'
import ShopMap from '@/map/ShopMap.vue'
import { useLeaving } from '@/shell/leaving'
import { DEFAULT_POSITION, origin, type Position } from '@/shop/position'
import { useShopTypes } from '@/shop/shopTypes'
import { notify } from '@/ui/notice'

const TEXTS = {
  city: 'city',
  area: 'area',
  address: 'address',
  phone: 'shopPhone',
  openHours: 'hours',
  avgPrice: 'avgPrice',
} as const
const LABELS = { name: 'shopName', typeId: 'type', x: 'longitude', y: 'latitude', ...TEXTS } as const
const NUMBERS = ['x', 'y', 'avgPrice']

const { shop } = defineProps<{ shop?: Shop }>()
const { replaceWith } = useLeaving()
const { choices: types } = useShopTypes('none')
const degrees = (value?: number) => (value === undefined ? '' : String(+value.toFixed(6)))
const saved = () => ({
  name: shop?.name ?? '',
  typeId: shop?.typeId ?? 0,
  x: degrees(shop?.x),
  y: degrees(shop?.y),
  city: shop?.city ?? '',
  area: shop?.area ?? '',
  address: shop?.address ?? '',
  phone: shop?.phone ?? '',
  openHours: shop?.openHours ?? '',
  avgPrice: String(shop?.avgPrice || ''),
})
const edit = useEdit(`shop.${shop?.id ?? 'new'}`, saved)
const { form, changed, conflicts } = edit

const typed = computed(() => {
  const [x, y] = [parseFloat(form.x), parseFloat(form.y)]
  return Math.abs(x) <= 180 && Math.abs(y) <= 85 ? { x, y } : undefined
})
const { data: centre } = useOnMap(() => typed.value ?? origin.value ?? DEFAULT_POSITION)
const moveTo = useAction({
  perform: (tapped: Position) => convert(tapped, mapSettings.datum, 'wgs84'),
  outdates: [],
  done: ({ x, y }) => Object.assign(form, { x: degrees(x), y: degrees(y) }),
})

/** Only what was changed. What is no number goes as it was typed, for the server to refuse by name. */
function changes(): ShopFields {
  const valueOf = (field: keyof typeof form) => {
    const number = form[field] === '' && field !== 'avgPrice' ? NaN : Number(form[field])
    return NUMBERS.includes(field) && Number.isFinite(number) ? number : form[field]
  }
  return Object.fromEntries(changed.value.map((field) => [field, valueOf(field)]))
}

const params = { query: { datum: 'wgs84' } }
const save = useAction({
  async perform() {
    if (!shop) return data(api.POST('/shop', { params, body: changes() }))
    await api.PUT('/shop', { params, body: { ...changes(), id: shop.id } })
    return shop.id
  },
  outdates: [keys.shops, keys.posts, keys.postLists],
  done(id) {
    edit.clear()
    notify(t('saved'))
    replaceWith(`/console/shops/${id}`)
  },
  showsError: true,
})
</script>

<template>
  <EditStatus v-slot="{ field }" :edit :labels="LABELS">{{ saved()[field] }}</EditStatus>
  <FieldForm class="card" :error="save.error" @submit="save.run()">
    <h2>{{ t(shop ? 'editShop' : 'newShop') }}</h2>
    <div class="fields">
      <TextField v-model="form.name" name="name" :label="t('shopName')" :limit="128" />
      <SelectField v-model="form.typeId" name="typeId" :label="t('type')" :options="types" />
      <TextField v-for="(label, name) in TEXTS" :key="name" v-model="form[name]" :name :label="t(label)" />
      <TextField v-model="form.x" name="x" inputmode="decimal" :label="t('longitude')" :hint="t('positionHint')" />
      <TextField v-model="form.y" name="y" inputmode="decimal" :label="t('latitude')" />
    </div>
    <div class="frame">
      <ShopMap v-if="centre" :centre :pins="typed ? [{ ...centre, name: form.name }] : []" @tap="moveTo.run" />
    </div>
    <template #submit>
      <Button
        round
        type="primary"
        native-type="submit"
        v-bind="save.attrs"
        :disabled="!changed.length || conflicts.length > 0"
        >{{ t('save') }}</Button
      >
    </template>
  </FieldForm>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 8px 16px;
}
.frame {
  height: 260px;
}
</style>
