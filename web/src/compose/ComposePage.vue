<script setup lang="ts">
import { useRouter } from 'vue-router'
import { t } from '@/language/language'
import { useNavigation } from '@/shell/navigation'
import { emptyDraft, publish, useDraft, type Draft } from './draft'
import DraftForm from './DraftForm.vue'

const router = useRouter()
const { leaveAfter } = useNavigation()
const draft = useDraft('new')
draft.value ??= emptyDraft()

async function publishAndClear(filled: Draft) {
  const id = await publish(filled)
  if (draft.value?.key === filled.key) draft.value = emptyDraft()
  return id
}

const submit = (filled: Draft) => leaveAfter(publishAndClear(filled), (id) => router.replace(`/posts/${id}`))
</script>

<template>
  <div>
    <DraftForm
      v-if="draft"
      v-model="draft"
      :heading="t('newPost')"
      :action="t('publish')"
      :submit
      @discard="draft = emptyDraft()"
    />
  </div>
</template>
