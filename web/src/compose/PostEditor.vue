<script setup lang="ts">
import { thumbnail } from '@/api/images'
import type { Post } from '@/api/types'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import { useEdit } from '@/draft/edit'
import EditStatus from '@/draft/EditStatus.vue'
import { useUploads } from '@/draft/uploads'
import { t } from '@/language/language'
import { recountPosts } from '@/profile/queries'
import { useLeaving } from '@/shell/leaving'
import { fieldsOf, savePost } from './fields'
import PostForm from './PostForm.vue'

const LABELS = { title: 'title', content: 'content', images: 'photos', shopId: 'shop', rating: 'yourRating' } as const

const { post, subject } = defineProps<{ post: Post; subject: string }>()
const { backOr } = useLeaving()
const edit = useEdit(subject, () => fieldsOf(post))
const { form, conflicts } = edit
const uploads = useUploads(subject, { keep: false, onUploaded: (path) => (form.images = [...form.images, path]) })

function close() {
  edit.clear()
  backOr(`/posts/${post.id}`)
}

const action = useAction({
  key: ['savePost', post.id],
  perform: () => savePost(post, form),
  outdates: [keys.post(post.id), keys.postLists, keys.photoChecks],
  done() {
    recountPosts(post.userId)
    close()
  },
  showsError: true,
})
</script>

<template>
  <h1>{{ t('editPost') }}</h1>
  <EditStatus v-slot="{ field }" :edit :labels="LABELS">
    <div v-if="field === 'images'" class="row wrap">
      <img
        v-for="({ path }, index) in post.photos"
        :key="path"
        :src="thumbnail(path, 200)"
        :alt="t('photoNumber', index + 1)"
      />
      <template v-if="!post.photos.length">{{ t('none') }}</template>
    </div>
    <template v-else-if="field === 'shopId'">{{ post.shopName ?? t('none') }}</template>
    <template v-else>{{ post[field] ?? t('none') }}</template>
  </EditStatus>
  <PostForm
    :model-value="form"
    :uploads
    :action
    :action-label="t('save')"
    :blocked="conflicts.length > 0"
    @discard="close"
  />
</template>

<style scoped>
img {
  width: 64px;
  height: 64px;
  border-radius: 10px;
  object-fit: cover;
}
</style>
