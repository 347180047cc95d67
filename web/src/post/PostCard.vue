<script setup lang="ts">
import { Icon } from 'vant'
import { computed } from 'vue'
import { isOurImage, thumbnail } from '@/api/images'
import type { Post } from '@/api/types'
import { isOutOfSight } from '@/moderation/standing'
import StateNote from '@/moderation/StateNote.vue'
import GuardedImage from '@/photo/GuardedImage.vue'
import { frameRatio } from '@/photo/shape'
import MarkedText from '@/search/MarkedText.vue'
import StarRow from '@/shop/StarRow.vue'
import UserAvatar from '@/ui/UserAvatar.vue'
import LikeButton from './LikeButton.vue'

const { post } = defineProps<{ post: Post }>()
const cover = computed(() => post.photos.find(({ path }) => isOurImage(path)))
</script>

<template>
  <article>
    <RouterLink :to="`/posts/${post.id}`" class="open">
      <GuardedImage
        v-if="cover"
        :guarded="isOutOfSight(post)"
        :src="thumbnail(cover.path, 400)"
        :style="{ aspectRatio: frameRatio(cover) }"
        alt=""
        loading="lazy"
      />
      <div v-else class="excerpt">
        <p class="clamp"><MarkedText :text="post.content" /></p>
      </div>
      <p v-if="post.shopName" class="shop muted one-line">
        <Icon name="shop-o" aria-hidden="true" /> {{ post.shopName }}
      </p>
      <h2 class="clamp"><MarkedText :text="post.title" /></h2>
      <StarRow v-if="post.rating" class="rating" :stars="post.rating" />
    </RouterLink>
    <StateNote :of="post" class="state" />
    <div class="byline row">
      <RouterLink :to="`/users/${post.userId}`" class="row grow muted tap">
        <UserAvatar :id="post.userId" :name="post.name" :icon="post.icon" :size="22" />
        <span class="one-line">{{ post.name }}</span>
      </RouterLink>
      <LikeButton :post />
    </div>
    <slot />
  </article>
</template>

<style scoped>
.state {
  margin: 6px 10px 0;
  padding: 4px 10px;
}
article {
  overflow: hidden;
  border-radius: 14px;
  background: #fff;
}
article .open {
  display: block;
  border-radius: 14px;
}
article .open:focus-visible {
  outline-offset: -2px;
}
img,
.excerpt {
  display: grid;
  place-items: center;
  width: 100%;
  background: var(--tint);
}
img {
  object-fit: cover;
  object-position: top;
}
.excerpt {
  aspect-ratio: 1;
}
.excerpt p {
  margin: 14px;
  color: #7a3b16;
  -webkit-line-clamp: 5;
}
h2,
.shop {
  margin: 8px 10px 0;
}
h2 {
  font-size: 14px;
  font-weight: 600;
}
.rating {
  margin-left: 10px;
}
.shop + h2 {
  margin-top: 0;
}
.byline {
  gap: 4px;
  padding: 0 4px 0 10px;
  font-size: 13px;
}
</style>
