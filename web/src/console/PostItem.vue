<script setup lang="ts">
import { Button } from 'vant'
import type { Post } from '@/api/types'
import { t } from '@/language/language'
import StateNote from '@/moderation/StateNote.vue'
import { setFeatured, useDecision } from './actions'
import CopyView from './CopyView.vue'
import HideButtons from './HideButtons.vue'
import ItemHead from './ItemHead.vue'

const { post, featured } = defineProps<{ post: Post; featured: boolean }>()

const feature = useDecision(() => setFeatured(post.id, !featured))
</script>

<template>
  <li class="card stack">
    <ItemHead
      :target="`blog:${post.id}`"
      :user-id="post.userId"
      :name="post.name"
      :time="post.createTime"
      :post-id="post.id"
    />
    <CopyView :copy="{ title: post.title, content: post.content, photos: post.photos.map(({ path }) => path) }" />
    <StateNote :of="post" />
    <div class="row wrap">
      <HideButtons :target="`blog:${post.id}`" :state="post.state" :version="post.version" />
      <Button round v-bind="feature.attrs" @click="feature.run()">{{ t(featured ? 'unfeature' : 'feature') }}</Button>
    </div>
  </li>
</template>
