<script setup lang="ts">
import { Icon } from 'vant'
import type { Post } from '@/api/types'
import { t } from '@/language/language'
import { useNavigation } from '@/shell/navigation'
import ErrorLine from '@/ui/ErrorLine.vue'
import { useAction } from '@/ui/loading'
import { toggleLike } from './posts'

const { post } = defineProps<{ post: Post }>()
const { requireLogin } = useNavigation()
const like = useAction(async () => requireLogin() && toggleLike(post))
</script>

<template>
  <button type="button" class="like row" :aria-pressed="post.isLike" @click="like.run()">
    <Icon :name="post.isLike ? 'like' : 'like-o'" size="1.25em" aria-hidden="true" />
    <span class="unseen">{{ t('like') }}</span> {{ post.liked }}
  </button>
  <ErrorLine class="failure" :text="like.error" />
</template>

<style scoped>
.like {
  position: relative;
  flex: none;
  gap: 4px;
  padding: 4px;
  color: var(--muted);
}
.like[aria-pressed='true'] {
  color: var(--brand);
}
.failure {
  flex-basis: 100%;
}
</style>
