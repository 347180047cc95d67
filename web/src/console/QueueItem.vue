<script setup lang="ts">
import { Button } from 'vant'
import { ref } from 'vue'
import { ignoring } from '@/api/failure'
import type { QueueEntry } from '@/api/types'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import { REPORT_REASONS, type ReportReason } from '@/moderation/standing'
import { toMinute } from '@/ui/dates'
import { setHidden, useDecision } from './actions'
import BanDialog from './BanDialog.vue'
import CopyView from './CopyView.vue'
import ItemHead from './ItemHead.vue'

const { entry } = defineProps<{ entry: QueueEntry }>()

const labelOf = (reason: string) => t(REPORT_REASONS[reason as ReportReason])
const reason = ref(labelOf(entry.complaints[0]?.reason ?? 'other'))
const banning = ref(false)

// Another moderator may have been first, about something that is deleted.
const hideFor = (why: string) => setHidden(entry.target, true, { reason: why }).catch(ignoring(404))
const hide = useDecision(() => hideFor(reason.value))
// Neither may show anything that the moderator has not seen here.
const keep = useDecision(() =>
  setHidden(entry.target, false, entry.held ? { version: entry.copy.version } : { reportsOnly: true }).catch(
    ignoring(404),
  ),
)

defineExpose({ keep: () => keep.run(), hide: () => hide.run(), ban: () => (banning.value = true) })
</script>

<template>
  <li class="card stack">
    <ItemHead
      :target="entry.target"
      :user-id="entry.author.id"
      :name="entry.author.nickName"
      :time="entry.time"
      :post-id="entry.blogId"
    />
    <CopyView :copy="entry.copy" />
    <div class="callout">
      <p v-if="entry.held">
        <strong>{{ t('held') }}</strong> {{ entry.unchecked ? t('unchecked') : entry.heldFor }}
      </p>
      <p v-if="entry.author.banned">
        <strong>{{ t('authorBanned') }}</strong>
      </p>
      <p v-if="entry.reports">
        <strong>{{ t('reportedBy', entry.reports) }}</strong>
      </p>
      <div v-for="(complaint, index) in entry.complaints" :key="index">
        <p>
          <time>{{ toMinute(complaint.time) }}</time> · {{ labelOf(complaint.reason) }}
          {{ complaint.text && `· ${complaint.text}` }}
        </p>
        <details v-if="complaint.copy">
          <summary class="link">{{ t('reportedVersion', complaint.copy.version) }}</summary>
          <CopyView :copy="complaint.copy" />
        </details>
      </div>
    </div>
    <div class="decide row wrap">
      <Button round v-bind="keep.attrs" @click="keep.run()">{{ t(entry.held ? 'approve' : 'keep') }}</Button>
      <Button round type="primary" v-bind="hide.attrs" @click="hide.run()">{{ t('hide') }}</Button>
      <Button round @click="banning = true">{{ t('banAuthor') }}</Button>
      <div class="why grow"><TextField v-model="reason" name="reason" :label="t('hideHint')" /></div>
    </div>
    <BanDialog
      v-if="banning"
      :user-id="entry.author.id"
      :name="entry.author.nickName"
      :suggested-reason="reason"
      :afterwards="hideFor"
      @close="banning = false"
    />
  </li>
</template>

<style scoped>
.decide {
  align-items: flex-end;
}
.why {
  min-width: 200px;
}
</style>
