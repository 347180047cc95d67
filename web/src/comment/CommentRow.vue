<script setup lang="ts">
import { onMounted, useTemplateRef, watchPostEffect } from 'vue'
import { mayManage, session } from '@/account/session'
import { api, byId } from '@/api/client'
import { ignoring } from '@/api/failure'
import type { Comment } from '@/api/types'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import { t } from '@/language/language'
import ReportButton from '@/moderation/ReportButton.vue'
import StateNote from '@/moderation/StateNote.vue'
import ConfirmButton from '@/ui/ConfirmButton.vue'
import { toMinute } from '@/ui/dates'
import FoldedText from '@/ui/FoldedText.vue'
import UserAvatar from '@/ui/UserAvatar.vue'
import { justSent } from './sending'

const { comment, isLinked } = defineProps<{ comment: Comment; postAuthorId: number; isLinked: boolean }>()
defineEmits<{ reply: [] }>()

const remove = useAction({
  key: ['deleteComment', comment.id],
  perform: () => api.DELETE('/blog/comments/{id}', byId(comment.id)).catch(ignoring(404)),
  outdates: [keys.post(comment.blogId)],
  loginReason: 'logInToDelete',
})

const row = useTemplateRef('row')
// After the router's own scroll to the top.
onMounted(() => isLinked && requestAnimationFrame(() => row.value?.scrollIntoView({ block: 'center' })))
watchPostEffect(() => {
  if (!row.value || justSent.value?.id !== comment.id) return
  row.value.scrollIntoView({ block: 'center' })
  justSent.value = undefined
})
</script>

<template>
  <li ref="row" :aria-current="isLinked || undefined">
    <RouterLink :to="`/users/${comment.userId}`" class="author row tap muted">
      <UserAvatar :id="comment.userId" :name="comment.name" :icon="comment.icon" /><span>{{ comment.name }}</span>
    </RouterLink>
    <div class="body">
      <p v-if="comment.parentId" class="muted">{{ t('replyTo', comment.replyToName ?? t('deletedComment')) }}</p>
      <FoldedText :text="comment.content" />
      <StateNote :of="comment" />
      <div class="row">
        <time class="muted grow">{{ toMinute(comment.createTime) }}</time>
        <button v-if="session" type="button" class="link" @click="$emit('reply')">{{ t('reply') }}</button>
        <ReportButton :target="`comment:${comment.id}`" :author-id="comment.userId" />
        <ConfirmButton
          v-if="mayManage(comment.userId, postAuthorId)"
          :label="t('delete')"
          :question="t('deleteComment')"
          :busy="remove.busy"
          @confirm="remove.run()"
        />
      </div>
    </div>
  </li>
</template>

<style scoped>
.author {
  width: fit-content;
}
[aria-current] {
  margin-inline: -8px;
  padding-inline: 8px;
  border-radius: 8px;
  background: var(--tint);
}
.body {
  margin-left: 40px;
}
</style>
