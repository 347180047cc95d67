<script setup lang="ts">
import { Button } from 'vant'
import { computed } from 'vue'
import type { Action } from '@/cache/action'
import DraftFooter from '@/draft/DraftFooter.vue'
import type { Uploads } from '@/draft/uploads'
import FieldForm from '@/form/FieldForm.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import { useExpiredPhotos } from './expiry'
import type { PostFields } from './fields'
import PhotoPicker from './PhotoPicker.vue'
import RatingField from './RatingField.vue'
import ShopField from './ShopField.vue'

const { uploads, action, blocked } = defineProps<{
  uploads: Uploads
  action: Action
  actionLabel: string
  blocked?: boolean
}>()
const emit = defineEmits<{ discard: [] }>()
const fields = defineModel<PostFields>({ required: true })

const expired = useExpiredPhotos(() => fields.value.images)
const ready = computed(() => {
  const isWritten = fields.value.title.trim() !== '' && fields.value.content.trim() !== ''
  return isWritten && !uploads.pending.length && !expired.value.length && !blocked
})

function discard() {
  uploads.clear()
  emit('discard')
}
</script>

<template>
  <FieldForm :error="action.error" @submit="action.run()">
    <fieldset class="stack" :disabled="action.busy">
      <PhotoPicker v-model="fields.images" :uploads :expired />
      <div class="card stack">
        <TextField v-model="fields.title" name="title" :label="t('title')" :placeholder="t('titleHint')" :limit="255" />
        <TextField
          v-model="fields.content"
          name="content"
          :label="t('content')"
          :placeholder="t('contentHint')"
          :limit="2048"
          :rows="6"
        />
      </div>
      <ShopField v-model="fields.shopId" />
      <RatingField v-if="fields.shopId" v-model="fields.rating" />
    </fieldset>
    <template #submit>
      <slot :ready />
      <Button round type="primary" native-type="submit" v-bind="action.attrs" :disabled="!ready">{{
        actionLabel
      }}</Button>
      <DraftFooter v-if="!action.busy" @discard="discard" />
    </template>
  </FieldForm>
</template>
