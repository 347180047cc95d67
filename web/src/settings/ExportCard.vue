<script setup lang="ts">
import { Button } from 'vant'
import { download } from '@/api/client'
import { useAction } from '@/cache/action'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'

const save = useAction({
  key: ['export'],
  perform: () => download('/user/export', 'tandian.zip'),
  outdates: [],
  showsError: true,
})
</script>

<template>
  <section class="card stack">
    <h2>{{ t('myData') }}</h2>
    <p class="muted" role="status">{{ t(save.busy ? 'exporting' : 'exportHint') }}</p>
    <ErrorLine :text="save.error?.message" />
    <Button round v-bind="save.attrs" @click="save.run()">{{ t('exportData') }}</Button>
  </section>
</template>
