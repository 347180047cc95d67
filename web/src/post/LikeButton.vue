<script setup lang="ts">
import { Icon } from 'vant'
import type { Post } from '@/api/types'
import { t } from '@/language/language'
import { useLike } from './actions'

const { post } = defineProps<{ post: Post }>()
const like = useLike(post.id)
</script>

<template>
  <button
    type="button"
    class="like row tap"
    v-bind="like.attrs"
    :aria-pressed="post.isLike"
    @click="like.run(!post.isLike)"
  >
    <Icon :name="post.isLike ? 'like' : 'like-o'" size="1.25em" aria-hidden="true" />
    <span class="unseen">{{ t('like') }}</span> {{ post.liked }}
  </button>
</template>

<style scoped>
.like {
  position: relative;
  flex: none;
  justify-content: center;
  gap: 4px;
  padding: 0 4px;
  color: var(--muted);
}
.like[aria-pressed='true'] {
  color: var(--brand);
}
</style>
