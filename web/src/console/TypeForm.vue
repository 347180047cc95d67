<script setup lang="ts">
import { computed, reactive } from 'vue'
import { api, byId } from '@/api/client'
import type { ShopType } from '@/api/types'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import FieldForm from '@/form/FieldForm.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import ConfirmButton from '@/ui/ConfirmButton.vue'

/** With no type, it adds one. */
const { type } = defineProps<{ type?: ShopType }>()
const saved = { name: type?.name ?? '', sort: String(type?.sort ?? '') }
const form = reactive({ ...saved })
const isEdited = computed(() => form.name !== saved.name || form.sort !== saved.sort)

/** An imported type may name a picture that this site lacks. */
const OUR_ICON = /^\/types\/(ms|KTV|lrmf|jsyd|amzl|spa|qzyl|jiuba|hpg|mjmj)\.png$/
const icon = `/imgs${type && OUR_ICON.test(type.icon) ? type.icon : '/types/shop.png'}`

const save = useAction({
  async perform() {
    const body = { id: type?.id, name: form.name, sort: form.sort === '' ? undefined : Number(form.sort) }
    await (type ? api.PUT('/shop-type', { body }) : api.POST('/shop-type', { body }))
    if (!type) Object.assign(form, saved)
  },
  outdates: [keys.shopTypes],
  showsError: true,
})
const remove = useAction({
  perform: (id: number) => api.DELETE('/shop-type/{id}', byId(id)),
  outdates: [keys.shopTypes],
})
</script>

<template>
  <FieldForm class="card" :aria-label="type?.name ?? t('addType')" :error="save.error" @submit="save.run()">
    <div class="row wrap">
      <img :src="icon" alt="" width="40" height="40" />
      <div class="grow"><TextField v-model="form.name" name="name" :label="t('typeName')" /></div>
      <div class="order">
        <TextField v-model="form.sort" name="sort" type="number" min="0" :label="t('typeOrder')" />
      </div>
      <button type="submit" class="link" v-bind="save.attrs" :disabled="!isEdited">
        {{ t(type ? 'save' : 'addType') }}
      </button>
      <ConfirmButton
        v-if="type"
        :label="t('delete')"
        :question="t('deleteType', type.name)"
        :busy="remove.busy"
        @confirm="remove.run(type.id)"
      />
    </div>
  </FieldForm>
</template>

<style scoped>
div.row {
  align-items: flex-end;
}
.order {
  width: 76px;
}
</style>
