<script setup lang="ts">
import { Button } from 'vant'
import { t } from '@/language/language'
import { useAvoidance, type Avoidance } from './avoiding'

const { id, kind } = defineProps<{ id: number; kind: Avoidance }>()
const undo = useAvoidance(id, kind)
</script>

<template>
  <Button round v-bind="undo.attrs" @click="undo.run(false)">{{ t(kind === 'blocked' ? 'unblock' : 'unmute') }}</Button>
</template>
