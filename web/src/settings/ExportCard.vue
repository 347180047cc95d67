<script setup lang="ts">
import { Button } from 'vant'
import { download } from '@/api/client'
import { useAction } from '@/cache/action'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'

/** The browser may still be reading the file for a while after the click. */
const KEPT_MS = 60_000

const save = useAction({
  key: ['export'],
  async perform() {
    const address = URL.createObjectURL(await download('/user/export'))
    Object.assign(document.createElement('a'), { href: address, download: 'tandian.zip' }).click()
    setTimeout(() => URL.revokeObjectURL(address), KEPT_MS)
  },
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
