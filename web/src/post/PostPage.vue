<script setup lang="ts">
import { computed } from 'vue'
import { isMe, mayManage } from '@/account/session'
import { imagesIn } from '@/api/images'
import { t } from '@/language/language'
import FollowButton from '@/profile/FollowButton.vue'
import { useNavigation } from '@/shell/navigation'
import { toMinute } from '@/ui/dates'
import DeleteButton from '@/ui/DeleteButton.vue'
import { useLoad } from '@/ui/loading'
import LoadState from '@/ui/LoadState.vue'
import UserAvatar from '@/ui/UserAvatar.vue'
import PhotoGallery from './PhotoGallery.vue'
import PostComments from './PostComments.vue'
import PostLikes from './PostLikes.vue'
import { deletePost, loadPost } from './posts'
import PostShop from './PostShop.vue'

const { id } = defineProps<{ id: number }>()
const { backOr, leaveAfter } = useNavigation()
const loaded = useLoad(() => loadPost(id))
const post = computed(() => loaded.value)
const images = computed(() => imagesIn(post.value?.images ?? ''))

const remove = () => leaveAfter(deletePost(id), () => backOr('/me'))
</script>

<template>
  <div class="page narrow" :class="{ pictured: images.length }">
    <template v-if="post">
      <div class="row wrap">
        <RouterLink :to="`/users/${post.userId}`" class="row grow">
          <UserAvatar :id="post.userId" :name="post.name" :icon="post.icon" :size="38" />
          <strong class="one-line">{{ post.name }}</strong>
        </RouterLink>
        <FollowButton :id="post.userId" />
        <RouterLink v-if="mayManage(post.userId)" :to="`/posts/${id}/numbers`" class="link">{{
          t('numbers')
        }}</RouterLink>
        <RouterLink v-if="isMe(post.userId)" :to="`/posts/${id}/edit`" class="link">{{ t('edit') }}</RouterLink>
        <DeleteButton v-if="mayManage(post.userId)" :question="t('deletePost')" :remove />
      </div>
      <PhotoGallery class="gallery" :images />
      <article class="card stack">
        <h1>{{ post.title }}</h1>
        <p class="typed">{{ post.content }}</p>
        <time class="muted">{{ toMinute(post.createTime) }}</time>
        <PostLikes :post />
      </article>
      <PostShop v-if="post.shopId" :id="post.shopId" />
      <PostComments :post />
    </template>
    <LoadState v-else :error="loaded.error" @retry="loaded.reload" />
  </div>
</template>

<style scoped>
@media (min-width: 1000px) {
  .page.pictured {
    display: grid;
    grid-template-rows: repeat(3, auto) 1fr;
    grid-template-columns: minmax(0, 1fr) 440px;
    align-items: start;
    max-width: 1080px;
  }
  .pictured > .gallery {
    position: sticky;
    top: 77px;
    grid-area: 1 / 1 / -1;
  }
}
</style>
