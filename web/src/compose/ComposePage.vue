<script setup lang="ts">
import { useRouter } from 'vue-router'
import { t } from '@/language/language'
import { emptyDraft, publish, useDraft, type Draft } from './draft'
import DraftForm from './DraftForm.vue'

const router = useRouter()
const draft = useDraft('new')
draft.value ??= emptyDraft()

async function submit(filled: Draft) {
  const id = await publish(filled)
  draft.value = emptyDraft()
  await router.replace(`/posts/${id}`)
}
</script>

<template>
  <div>
    <DraftForm
      v-if="draft"
      :key="draft.key"
      v-model="draft"
      :heading="t('newPost')"
      :action="t('publish')"
      :submit
      @discard="draft = emptyDraft()"
    />
  </div>
</template>
