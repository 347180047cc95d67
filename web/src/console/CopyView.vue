<script setup lang="ts">
import { ref } from 'vue'
import { api } from '@/api/client'
import type { Copy } from '@/api/types'
import { t } from '@/language/language'
import PhotoRow from '@/photo/PhotoRow.vue'
import ConfirmButton from '@/ui/ConfirmButton.vue'
import FoldedText from '@/ui/FoldedText.vue'
import { useDecision } from './actions'

defineProps<{ copy: Pick<Copy, 'title' | 'content' | 'nickName' | 'city' | 'introduce' | 'photos'> }>()

const deleted = ref<string[]>([])
const deletePhoto = useDecision(async (name: string) => {
  await api.DELETE('/admin/images', { params: { query: { name } } })
  deleted.value = [...deleted.value, name]
})
</script>

<template>
  <h2 v-if="copy.title ?? copy.nickName">{{ copy.title ?? copy.nickName }}</h2>
  <p v-if="copy.city" class="muted">{{ copy.city }}</p>
  <FoldedText v-if="copy.content ?? copy.introduce" :text="copy.content ?? copy.introduce ?? ''" />
  <PhotoRow v-slot="{ path }" :paths="copy.photos.filter((photo) => !deleted.includes(photo))">
    <ConfirmButton
      :label="t('deletePhoto')"
      :question="t('deletePhotoQuestion')"
      :busy="deletePhoto.busy"
      @confirm="deletePhoto.run(path)"
    />
  </PhotoRow>
</template>
