<script setup lang="ts">
import { Button, CellGroup, Field, Icon } from 'vant'
import { computed, ref } from 'vue'
import { t } from '@/language/language'
import DeleteButton from '@/ui/DeleteButton.vue'
import ErrorLine from '@/ui/ErrorLine.vue'
import { useAction } from '@/ui/loading'
import ModalDialog from '@/ui/ModalDialog.vue'
import { differsFrom, makeNew, type Draft } from './draft'
import PhotoPicker from './PhotoPicker.vue'
import ShopPicker from './ShopPicker.vue'
import { uploadsOf } from './uploads'

const props = defineProps<{ heading: string; action: string; submit: (draft: Draft) => Promise<void> }>()
defineEmits<{ discard: [] }>()
const draft = defineModel<Draft>({ required: true })
const picking = ref(false)
const uploading = computed(() => uploadsOf(draft.value.key).pending.length > 0)
const mayReplace = computed(() => draft.value.sent && differsFrom(draft.value, draft.value.sent))
const send = useAction(() => props.submit(draft.value))
const ready = computed(() => draft.value.title.trim() && draft.value.content.trim() && !uploading.value)

function sendAsNew() {
  makeNew(draft.value)
  void send.run()
}
</script>

<template>
  <form class="page narrow" @submit.prevent="send.run()">
    <h1>{{ heading }}</h1>
    <PhotoPicker :key="draft.key" v-model="draft.images" :draft-key="draft.key" />
    <CellGroup class="fields">
      <Field v-model="draft.title" label-align="top" :label="t('title')" :placeholder="t('titleHint')" />
      <Field
        v-model="draft.content"
        type="textarea"
        rows="6"
        label-align="top"
        :label="t('content')"
        :placeholder="t('contentHint')"
      />
    </CellGroup>
    <div class="card row">
      <button type="button" class="row grow" @click="picking = true">
        <Icon name="shop-o" size="20" aria-hidden="true" /><span class="one-line">{{
          draft.shop?.name ?? t('chooseShop')
        }}</span>
      </button>
      <button v-if="draft.shop" type="button" class="link" @click="draft.shop = undefined">{{ t('remove') }}</button>
    </div>
    <ModalDialog v-if="picking" v-slot="{ close }" :title="t('chooseShop')" @close="picking = false">
      <ShopPicker @pick="({ id, name }) => ((draft.shop = { id, name }), close())" />
    </ModalDialog>
    <ErrorLine :text="send.error" />
    <div v-if="mayReplace && !send.busy" class="row">
      <p class="muted grow">{{ t('mayBePublished') }}</p>
      <button type="button" class="link" :disabled="!ready" @click="sendAsNew">{{ t('publishAsNew') }}</button>
    </div>
    <Button round type="primary" native-type="submit" :disabled="!ready || send.busy">{{ action }}</Button>
    <div class="row">
      <p class="muted grow">{{ t('draftKept') }}</p>
      <DeleteButton
        v-if="!send.busy"
        label="discardDraft"
        :question="t('discardQuestion')"
        :remove="() => $emit('discard')"
      />
    </div>
  </form>
</template>
