<script setup lang="ts">
import { Button } from 'vant'
import { computed, useTemplateRef } from 'vue'
import FieldForm from '@/form/FieldForm.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import { useCommentDraft, useSendComment } from './sending'

const { postId } = defineProps<{ postId: number }>()
const draft = useCommentDraft(postId)
const send = useSendComment(postId)
const prompt = computed(() => (draft.value.parent ? t('replyTo', draft.value.parent.name) : t('writeComment')))

const field = useTemplateRef('field')
defineExpose({ focus: () => field.value?.focus() })
</script>

<template>
  <FieldForm class="box" :error="send.error" @submit="send.run()">
    <div v-if="draft.parent" class="parent callout row">
      <p class="clamp grow">
        <strong>{{ prompt }}</strong> {{ draft.parent.content }}
      </p>
      <button type="button" class="link" @click="draft.parent = undefined">{{ t('cancel') }}</button>
    </div>
    <TextField
      ref="field"
      v-model="draft.content"
      name="content"
      hide-label
      enterkeyhint="send"
      :label="t('yourComment')"
      :aria-label="prompt"
      :placeholder="prompt"
      :limit="500"
      :readonly="send.busy"
    >
      <Button round type="primary" native-type="submit" v-bind="send.attrs" :disabled="!draft.content.trim()">
        {{ t('send') }}
      </Button>
    </TextField>
  </FieldForm>
</template>

<style scoped>
form.box {
  position: sticky;
  bottom: var(--nav-height);
  gap: 6px;
  padding: 8px 0 2px;
  background: #fff;
}
.parent {
  padding-block: 2px;
}
</style>
