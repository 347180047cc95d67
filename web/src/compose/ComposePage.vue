<script setup lang="ts">
import { useRoute, useRouter } from 'vue-router'
import { session } from '@/account/session'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import { useDraft } from '@/draft/drafts'
import { useUploads } from '@/draft/uploads'
import { t } from '@/language/language'
import { recountPosts } from '@/profile/queries'
import { useLeaving } from '@/shell/leaving'
import { emptyDraft } from './draft'
import { upgradeDraft } from './firstRelease'
import PostForm from './PostForm.vue'
import { EarlierPostEdited, forgetAttempts, mayUpdate, publish } from './publishing'

const { replaceWith } = useLeaving()
const draft = useDraft('new', emptyDraft())
upgradeDraft(draft)
const uploads = useUploads('new', { keep: false, onUploaded: (path) => draft.value.images.push(path) })

// A shop's page links here with its id. The draft takes it once, so that a reload does not undo a later choice.
const shopId = Number(useRoute().query.shop)
if (shopId) {
  draft.value.shopId = shopId
  void useRouter().replace('/compose')
}

const clear = () => (draft.value = emptyDraft())

const action = useAction({
  key: ['publish'],
  perform: () => publish(draft.value),
  outdates: [keys.postLists, keys.posts, keys.photoChecks],
  done(id) {
    clear()
    if (session.value) recountPosts(session.value.id)
    replaceWith(`/posts/${id}`)
  },
  showsError: true,
})

function publishAsNew() {
  forgetAttempts(draft.value)
  action.run()
}
</script>

<template>
  <div class="page narrow">
    <h1>{{ t('newPost') }}</h1>
    <PostForm v-slot="{ ready }" v-model="draft" :uploads :action :action-label="t('publish')" @discard="clear">
      <div v-if="(mayUpdate(draft) || action.error instanceof EarlierPostEdited) && !action.busy" class="callout">
        <p>{{ t('mayBePublished') }}</p>
        <button type="button" class="link" :disabled="!ready" @click="publishAsNew">{{ t('publishAsNew') }}</button>
      </div>
    </PostForm>
  </div>
</template>
