<script setup lang="ts">
import { Button } from 'vant'
import { ref, shallowRef } from 'vue'
import { api, byId } from '@/api/client'
import type { Shop } from '@/api/types'
import { useAction } from '@/cache/action'
import { outdateLater } from '@/cache/cache'
import { keys } from '@/cache/keys'
import { t } from '@/language/language'
import { useLeaving } from '@/shell/leaving'
import ShopPicker from '@/shop/ShopPicker.vue'
import ShopRow from '@/shop/ShopRow.vue'
import ConfirmButton from '@/ui/ConfirmButton.vue'
import ModalDialog from '@/ui/ModalDialog.vue'

const { shop } = defineProps<{ shop: Shop }>()
const { replaceWith } = useLeaving()
const merging = ref(false)
const other = shallowRef<Shop>()

const setState = useAction({
  perform: (state: Shop['state']) => api.PUT('/shop', { body: { id: shop.id, state } }),
  outdates: [keys.shops],
  toggles: true,
})
const merge = useAction({
  async perform(intoId: number) {
    await api.PUT('/shop/{id}/merge/{intoId}', { params: { path: { id: shop.id, intoId } } })
    replaceWith(`/shops/${intoId}`)
  },
  outdates: [keys.shops, keys.posts, keys.postLists],
})
const remove = useAction({
  async perform() {
    await api.DELETE('/shop/{id}', byId(shop.id))
    await outdateLater(keys.shops)
    replaceWith('/console/shops')
  },
  outdates: [keys.posts, keys.postLists],
})
</script>

<template>
  <div class="card">
    <RouterLink :to="`/shops/${shop.id}`"><ShopRow :shop /></RouterLink>
    <div class="row wrap">
      <button
        type="button"
        class="link"
        v-bind="setState.attrs"
        @click="setState.run(shop.state === 'open' ? 'closed' : 'open')"
      >
        {{ t(shop.state === 'open' ? 'closeShop' : 'reopenShop') }}
      </button>
      <button type="button" class="link" v-bind="merge.attrs" @click="merging = true">{{ t('mergeShop') }}</button>
      <ConfirmButton :label="t('delete')" :question="t('deleteShop')" :busy="remove.busy" @confirm="remove.run()" />
    </div>
    <ModalDialog
      v-if="merging"
      v-slot="{ close }"
      :title="t('mergeShop')"
      @close="((merging = false), (other = undefined))"
    >
      <template v-if="other">
        <p>{{ t('mergeQuestion', shop.name, other.name) }}</p>
        <ShopRow :shop="other" />
        <Button round type="primary" @click="(merge.run(other.id), close())">{{ t('merge') }}</Button>
      </template>
      <ShopPicker v-else :except="shop.id" @pick="other = $event" />
    </ModalDialog>
  </div>
</template>
