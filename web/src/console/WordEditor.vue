<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query'
import { Button } from 'vant'
import { computed, reactive } from 'vue'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import QueryResult from '@/cache/QueryResult.vue'
import { useDraft } from '@/draft/drafts'
import FieldForm from '@/form/FieldForm.vue'
import FormField from '@/form/FormField.vue'
import { t } from '@/language/language'
import { notify } from '@/ui/notice'
import { useDecision } from './actions'

const LISTS = { hold: 'holdWords', refuse: 'refuseWords' } as const
type List = keyof typeof LISTS

const query = reactive(useQuery({ queryKey: keys.consoleList('words'), queryFn: () => data(api.GET('/admin/words')) }))

/** Only the lists that were edited. The others are as saved. */
const draft = useDraft<Partial<Record<List, string>>>('words', {})
const textOf = (list: List) => draft.value[list] ?? query.data?.[list].join('\n') ?? ''
const edit = (list: List, event: Event) =>
  (draft.value = { ...draft.value, [list]: (event.target as HTMLTextAreaElement).value })
const isEdited = computed(() => Object.keys(draft.value).length > 0)

/** A list is often pasted with commas or tabs between its entries. */
const entriesOf = (list: List) => textOf(list).split(/[\n\t,，;；、|]/)

const save = useDecision(
  () => api.PUT('/admin/words', { body: { hold: entriesOf('hold'), refuse: entriesOf('refuse') } }),
  {
    done() {
      draft.value = {}
      notify(t('wordsSaved'))
    },
    showsError: true,
  },
)
</script>

<template>
  <QueryResult v-slot="{ data: saved }" :query>
    <FieldForm class="card" :error="save.error" @submit="save.run()">
      <p class="muted">{{ t('wordsHint') }}</p>
      <div class="field-row">
        <FormField
          v-for="(label, list) in LISTS"
          :key="list"
          v-slot="{ control }"
          :name="list"
          :label="t(label)"
          :counter="t('savedEntries', saved[list].length)"
        >
          <textarea v-bind="control" rows="16" spellcheck="false" :value="textOf(list)" @input="edit(list, $event)" />
        </FormField>
      </div>
      <template #submit>
        <div class="row">
          <Button round type="primary" native-type="submit" v-bind="save.attrs" :disabled="!isEdited">{{
            t('save')
          }}</Button>
          <button v-if="isEdited" type="button" class="link" @click="draft = {}">{{ t('discardDraft') }}</button>
        </div>
      </template>
    </FieldForm>
  </QueryResult>
</template>
