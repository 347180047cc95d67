<script setup lang="ts">
import { onActivated } from 'vue'
import { imagesIn } from '@/api/images'
import { t } from '@/language/language'
import { loadPost } from '@/post/posts'
import { useNavigation } from '@/shell/navigation'
import { loadShop } from '@/shop/shops'
import { useAction } from '@/ui/loading'
import LoadState from '@/ui/LoadState.vue'
import { bodyOf, differsFrom, emptyDraft, saveChanges, useDraft, type Draft } from './draft'
import DraftForm from './DraftForm.vue'

const { id } = defineProps<{ id: number }>()
const { backOr, leaveAfter } = useNavigation()
const draft = useDraft(String(id))

// A draft with no changes may be older than an edit that was made elsewhere.
const hasChanges = () => draft.value !== null && differsFrom(draft.value, draft.value.original)

const load = useAction(async () => {
  if (hasChanges()) return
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
  const fresh = { ...(draft.value ?? emptyDraft()), title, content, images: imagesIn(images), shop }
  if (!hasChanges()) draft.value = { ...fresh, original: bodyOf(fresh) }
})
onActivated(load.run)

function close(work: Promise<void> = Promise.resolve()) {
  const closed = work.then(() => (draft.value = null))
  return leaveAfter(closed, () => backOr(`/posts/${id}`))
}

const submit = (filled: Draft) => close(saveChanges(id, filled))
</script>

<template>
  <div>
    <DraftForm v-if="draft" v-model="draft" :heading="t('editPost')" :action="t('save')" :submit @discard="close()" />
    <LoadState v-else :error="load.error" @retry="load.run()" />
  </div>
</template>
