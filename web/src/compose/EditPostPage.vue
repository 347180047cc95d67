<script setup lang="ts">
import { onActivated } from 'vue'
import { imagesIn } from '@/api/images'
import { t } from '@/language/language'
import { loadPost } from '@/post/posts'
import { useNavigation } from '@/shell/navigation'
import { loadShop } from '@/shop/shops'
import { useAction } from '@/ui/loading'
import LoadState from '@/ui/LoadState.vue'
import { emptyDraft, saveChanges, useDraft, type Draft } from './draft'
import DraftForm from './DraftForm.vue'

const { id } = defineProps<{ id: number }>()
const { backOr } = useNavigation()
const draft = useDraft(String(id))

const load = useAction(async () => {
  if (draft.value) return
  const { title, content, images, shopId } = await loadPost(id)
  // A shop whose name cannot be had stays attached.
  const shop = shopId
    ? {
        id: shopId,
        name: await loadShop(shopId).then(
          ({ name }) => name,
          () => t('shop'),
        ),
      }
    : undefined
  draft.value = { ...emptyDraft(), title, content, images: imagesIn(images), shop }
})
onActivated(load.run)

function leave() {
  draft.value = null
  backOr(`/posts/${id}`)
}

const submit = (filled: Draft) => saveChanges(id, filled).then(leave)
</script>

<template>
  <div>
    <DraftForm v-if="draft" v-model="draft" :heading="t('editPost')" :action="t('save')" :submit @discard="leave" />
    <LoadState v-else :error="load.error" @retry="load.run()" />
  </div>
</template>
