<script setup lang="ts">
import { computed } from 'vue'
import { isMe, isModerator, mayManage } from '@/account/session'
import { isOurImage } from '@/api/images'
import type { Post } from '@/api/types'
import PostComments from '@/comment/PostComments.vue'
import { t } from '@/language/language'
import ReportButton from '@/moderation/ReportButton.vue'
import { isOutOfSight } from '@/moderation/standing'
import StateNote from '@/moderation/StateNote.vue'
import PhotoGallery from '@/photo/PhotoGallery.vue'
import PhotoRow from '@/photo/PhotoRow.vue'
import FollowButton from '@/profile/FollowButton.vue'
import AvoidButton from '@/settings/AvoidButton.vue'
import { useLeaving } from '@/shell/leaving'
import StarRow from '@/shop/StarRow.vue'
import ConfirmButton from '@/ui/ConfirmButton.vue'
import { toMinute } from '@/ui/dates'
import UserAvatar from '@/ui/UserAvatar.vue'
import { useDeletePost } from './actions'
import PostLikes from './PostLikes.vue'
import PostShop from './PostShop.vue'

const { post } = defineProps<{ post: Post }>()
const { backOr } = useLeaving()
const photos = computed(() => post.photos.filter(({ path }) => isOurImage(path)))
const remove = useDeletePost(post, () => backOr('/me'))
</script>

<template>
  <div class="row wrap">
    <RouterLink :to="`/users/${post.userId}`" class="author row tap">
      <UserAvatar :id="post.userId" :name="post.name" :icon="post.icon" :size="38" />
      <strong>{{ post.name }}</strong>
    </RouterLink>
    <FollowButton :id="post.userId" :following="post.following" />
    <div v-if="mayManage(post.userId)" class="row">
      <RouterLink :to="`/posts/${post.id}/numbers`" class="link">{{ t('numbers') }}</RouterLink>
      <RouterLink v-if="isMe(post.userId)" :to="`/posts/${post.id}/edit`" class="link">{{ t('edit') }}</RouterLink>
      <ConfirmButton :label="t('delete')" :question="t('deletePost')" :busy="remove.busy" @confirm="remove.run()" />
    </div>
  </div>
  <StateNote :of="post">{{ t('seenByFew') }}</StateNote>
  <PhotoRow v-if="isOutOfSight(post)" :paths="photos.map(({ path }) => path)" />
  <PhotoGallery v-else-if="photos.length" class="gallery" :photos />
  <article class="card stack">
    <h1>{{ post.title }}</h1>
    <StarRow v-if="post.rating" :stars="post.rating" />
    <p class="typed">{{ post.content }}</p>
    <div class="row wrap">
      <p class="muted grow">
        <time>{{ toMinute(post.createTime) }}</time>
        <span v-if="post.edited"> · {{ t('editedAt', toMinute(post.updateTime)) }}</span>
      </p>
      <RouterLink v-if="isModerator()" :to="`/console/users/${post.userId}`" class="link">{{
        t('moderate')
      }}</RouterLink>
      <AvoidButton :id="post.userId" />
      <ReportButton :target="`blog:${post.id}`" :author-id="post.userId" />
    </div>
    <PostLikes :post />
  </article>
  <PostShop v-if="post.shopId" :id="post.shopId" :key="post.shopId" :name="post.shopName" />
  <PostComments :post />
</template>

<style scoped>
.author {
  flex: 1 1 150px;
}
@media (min-width: 1000px) {
  .gallery {
    position: sticky;
    top: 77px;
    grid-area: 1 / 1 / -1;
  }
}
</style>
