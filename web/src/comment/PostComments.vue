<script setup lang="ts">
import { Button } from 'vant'
import { computed, onUnmounted, useTemplateRef, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import { useLoginDetour } from '@/account/detour'
import { session } from '@/account/session'
import type { Comment, Post } from '@/api/types'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import { t } from '@/language/language'
import { notify } from '@/ui/notice'
import CommentForm from './CommentForm.vue'
import CommentRow from './CommentRow.vue'
import { commentsOn } from './queries'
import { justSent, useCommentDraft } from './sending'

/** A new comment is the last, and pages go only forward. Past this many, the page stops looking for it. */
const MOST_TO_SEARCH = 1000

const { post } = defineProps<{ post: Post }>()
const logInFirst = useLoginDetour()
const route = useRoute()
/** The comment that a notice is about. The list begins there, however many come before it. */
const linkedId = computed(() => Number(route.query.comment) || undefined)
const pages = usePages(() => commentsOn(post.id, linkedId.value))
const draft = useCommentDraft(post.id)
const form = useTemplateRef('form')

function replyTo({ id, name, content }: Comment) {
  draft.value.parent = { id, name, content }
  form.value?.focus()
}

watchEffect(() => {
  const sent = justSent.value
  if (sent?.postId !== post.id || pages.isFetching || pages.items.some(({ id }) => id === sent.id)) return
  if (pages.hasNextPage && !pages.error && pages.items.length < MOST_TO_SEARCH) {
    void pages.fetchNextPage({ cancelRefetch: false })
  } else {
    justSent.value = undefined
    notify(t('commentSent'))
  }
})
onUnmounted(() => (justSent.value = undefined))
</script>

<template>
  <section class="card">
    <h2>{{ t('comments') }} {{ (linkedId ? undefined : pages.total) ?? post.comments }}</h2>
    <RouterLink v-if="linkedId" :to="route.path" replace class="link">{{ t('allComments') }}</RouterLink>
    <!-- The form is sticky within this element, and so never covers the heading. -->
    <div>
      <ul>
        <CommentRow
          v-for="comment in pages.items"
          :key="comment.id"
          :comment
          :post-author-id="post.userId"
          :is-linked="comment.id === linkedId"
          @reply="replyTo(comment)"
        />
      </ul>
      <ListEnd :pages :empty="t('noComments')" />
      <CommentForm v-if="session" ref="form" :post-id="post.id" />
      <Button v-else round block @click="logInFirst('logInToWriteComment')">{{ t('logInToComment') }}</Button>
    </div>
  </section>
</template>
