<script setup lang="ts">
import { Button, Field, Form, type FieldInstance } from 'vant'
import { computed, ref, useTemplateRef } from 'vue'
import { mayManage, session } from '@/account/session'
import { api, byId, data } from '@/api/client'
import { failedWith } from '@/api/failure'
import type { Comment, Post } from '@/api/types'
import { t } from '@/language/language'
import { useNavigation } from '@/shell/navigation'
import { toMinute } from '@/ui/dates'
import DeleteButton from '@/ui/DeleteButton.vue'
import ErrorLine from '@/ui/ErrorLine.vue'
import ListEnd from '@/ui/ListEnd.vue'
import { useAction } from '@/ui/loading'
import { usePages } from '@/ui/pages'
import UserAvatar from '@/ui/UserAvatar.vue'
import { changeKnown } from './posts'

const { post } = defineProps<{ post: Post }>()
const { requireLogin } = useNavigation()
const field = useTemplateRef<FieldInstance>('field')
const content = ref('')
const parent = ref<Comment>()
const prompt = computed(() => (parent.value ? t('replyTo', parent.value.name) : t('writeComment')))

const pages = usePages((cursor) =>
  data(api.GET('/blog/{id}/comments', { params: { path: { id: post.id }, query: { cursor, size: 50 } } })),
)
const authorOf = (id: number) => pages.items.find((comment) => comment.id === id)?.name ?? t('deletedComment')

const send = useAction(async () => {
  const body = { content: content.value, parentId: parent.value?.id }
  await api.POST('/blog/{id}/comments', { ...byId(post.id), body }).catch((failure: unknown) => {
    // It may be stored all the same, which the user should see before sending it again.
    if (failedWith(failure, 0, 503)) void pages.restart()
    throw failure
  })
  content.value = ''
  parent.value = undefined
  changeKnown(post.id, (known) => known.comments++)
  await pages.restart()
})

function replyTo(comment: Comment) {
  parent.value = comment
  field.value?.focus()
}

async function remove(id: number) {
  await api.DELETE('/blog/comments/{id}', byId(id))
  pages.items = pages.items.filter((comment) => comment.id !== id)
  changeKnown(post.id, (known) => known.comments--)
}
</script>

<template>
  <section class="card stack">
    <h2>{{ t('comments') }} {{ post.comments }}</h2>
    <Form v-if="session" class="row" @submit="send.run()">
      <Field
        ref="field"
        v-model="content"
        class="entry grow"
        label-class="unseen"
        :label="prompt"
        :placeholder="prompt"
        :border="false"
      />
      <button v-if="parent" type="button" class="link" @click="parent = undefined">{{ t('cancel') }}</button>
      <Button round size="small" type="primary" native-type="submit" :disabled="!content.trim() || send.busy">{{
        t('send')
      }}</Button>
    </Form>
    <Button v-else round size="small" @click="requireLogin">{{ t('logInToComment') }}</Button>
    <ErrorLine :text="send.error" />
    <ul class="stack">
      <li v-for="comment in pages.items" :key="comment.id" class="row">
        <UserAvatar :id="comment.userId" :name="comment.name" :icon="comment.icon" />
        <div class="grow">
          <RouterLink :to="`/users/${comment.userId}`" class="muted">{{ comment.name }}</RouterLink>
          <span v-if="comment.parentId" class="muted"> · {{ t('replyTo', authorOf(comment.parentId)) }}</span>
          <p class="typed">{{ comment.content }}</p>
          <div class="row">
            <time class="muted grow">{{ toMinute(comment.createTime) }}</time>
            <button v-if="session" type="button" class="link" @click="replyTo(comment)">{{ t('reply') }}</button>
            <DeleteButton
              v-if="mayManage(comment.userId, post.userId)"
              :question="t('deleteComment')"
              :remove="() => remove(comment.id)"
            />
          </div>
        </div>
      </li>
    </ul>
    <ListEnd :pages :empty="t('noComments')" />
  </section>
</template>

<style scoped>
li.row {
  align-items: flex-start;
}
.entry {
  padding: 7px 14px;
  border-radius: 20px;
  background: #f8f5f1;
}
</style>
