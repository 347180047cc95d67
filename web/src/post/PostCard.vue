<script setup lang="ts">
import { computed } from 'vue'
import { imagesIn, thumbnail } from '@/api/images'
import type { Post } from '@/api/types'
import UserAvatar from '@/ui/UserAvatar.vue'
import LikeButton from './LikeButton.vue'

const { post } = defineProps<{ post: Post }>()
const cover = computed(() => imagesIn(post.images)[0])
</script>

<template>
  <article>
    <RouterLink :to="`/posts/${post.id}`" class="open">
      <img v-if="cover" class="cover" :src="thumbnail(cover, 400)" alt="" loading="lazy" />
      <div v-else class="cover">
        <p class="clamp">{{ post.content }}</p>
      </div>
      <h2 class="clamp">{{ post.title }}</h2>
    </RouterLink>
    <div class="byline row wrap">
      <RouterLink :to="`/users/${post.userId}`" class="row grow muted">
        <UserAvatar :id="post.userId" :name="post.name" :icon="post.icon" :size="22" />
        <span class="one-line">{{ post.name }}</span>
      </RouterLink>
      <LikeButton :post />
    </div>
  </article>
</template>

<style scoped>
article {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border-radius: 14px;
  background: #fff;
}
article .open {
  flex: 1;
  border-radius: 14px;
}
article .open:focus-visible {
  outline-offset: -2px;
}
.cover {
  display: grid;
  place-items: center;
  width: 100%;
  aspect-ratio: 1;
  background: var(--tint);
  object-fit: cover;
}
.clamp {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.cover p {
  margin: 14px;
  color: #7a3b16;
  -webkit-line-clamp: 5;
}
h2 {
  margin: 8px 10px 0;
  font-size: 14px;
  font-weight: 600;
}
.byline {
  gap: 4px;
  padding: 4px 8px 8px 10px;
  font-size: 13px;
}
</style>
