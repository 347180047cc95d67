<script setup lang="ts">
import { Icon } from 'vant'
import { nextTick, ref, useTemplateRef } from 'vue'
import type { RankedPost } from '@/api/types'
import { t, type TextKey } from '@/language/language'
import PostCard from '@/post/PostCard.vue'
import { useDismissal } from './ranked'

const REASONS: Record<RankedPost['why'], TextKey> = {
  following: 'whyFollowing',
  'followee-liked': 'whyFolloweeLiked',
  author: 'whyAuthor',
  type: 'whyType',
  similar: 'whySimilar',
  trending: 'whyTrending',
  new: 'whyNew',
  featured: 'whyFeatured',
}

const { post } = defineProps<{ post: RankedPost }>()
const dismissed = ref(false)
const toggle = useTemplateRef('toggle')
const dismissal = useDismissal(post.id, (notInterested) => {
  dismissed.value = notInterested
  void nextTick(() => toggle.value?.focus({ preventScroll: true }))
})
</script>

<template>
  <!-- A dismissed card keeps its size, so that the others stay where they are. -->
  <div class="ranked">
    <PostCard :post :class="{ dismissed }">
      <div class="reason row muted">
        <span class="grow">{{ t(REASONS[post.why]) }}</span>
        <span class="tap" />
      </div>
    </PostCard>
    <div v-if="dismissed" class="undo" role="status">
      <p class="muted">{{ t('dismissed') }}</p>
      <button ref="toggle" type="button" class="link" v-bind="dismissal.attrs" @click="dismissal.run(false)">
        {{ t('undo') }}
      </button>
    </div>
    <button
      v-else
      ref="toggle"
      type="button"
      class="dismiss tap muted"
      :aria-label="t('notInterested')"
      :title="t('notInterested')"
      v-bind="dismissal.attrs"
      @click="dismissal.run(true)"
    >
      <Icon name="closed-eye" size="18" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.ranked {
  position: relative;
  border-radius: 14px;
  background: #fff;
}
.dismissed {
  visibility: hidden;
}
.reason {
  gap: 0;
  padding: 0 4px 0 10px;
  border-top: 1px solid var(--line);
  font-size: 12px;
  line-height: 1.25;
}
.dismiss {
  position: absolute;
  right: 4px;
  bottom: 0;
  display: grid;
  place-items: center;
}
.undo {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  padding: 12px;
  text-align: center;
}
</style>
