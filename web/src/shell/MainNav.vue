<script setup lang="ts">
import { Icon } from 'vant'
import { useRoute } from 'vue-router'
import { refreshScreen } from '@/cache/cache'
import { t } from '@/language/language'
import { unread, useUnreadStream } from '@/messages/stream'
import { countView } from './router'
import { places, tabs } from './tabs'

const route = useRoute()
useUnreadStream()

const addressOf = (path: string) => (path === route.path ? route : places.get(path))?.fullPath ?? path

function refreshIfOpen(path: string) {
  if (path !== route.path) return
  countView(route)
  void refreshScreen()
}
</script>

<template>
  <nav :aria-label="t('navigation')">
    <RouterLink v-for="{ path, text, icon } in tabs" :key="path" :to="addressOf(path)" @click="refreshIfOpen(path)">
      <Icon :name="icon" size="22" aria-hidden="true" />{{ t(text) }}
      <span v-if="path === '/messages' && unread" class="badge">{{ unread > 99 ? '99+' : unread }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  position: fixed;
  inset: auto 0 0;
  display: flex;
  height: var(--nav-height);
  padding-bottom: env(safe-area-inset-bottom);
  border-top: 1px solid var(--line);
  background: #fff;
}
a {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  gap: 2px;
  padding: 7px 0 4px;
  color: var(--muted);
  font-size: 12px;
}
.badge {
  position: absolute;
  top: 2px;
  left: calc(50% + 4px);
  min-width: 17px;
  padding: 0 4px;
  border-radius: 9px;
  background: var(--brand);
  color: #fff;
  font-size: 11px;
  line-height: 17px;
  text-align: center;
}
[aria-current] {
  color: var(--brand);
  font-weight: 700;
}
@media (min-width: 800px) {
  nav {
    position: absolute;
    inset: 0 auto auto 50%;
    height: 52px;
    gap: min(32px, 1.8vw);
    border: 0;
    transform: translateX(-50%);
  }
  a {
    flex: none;
    flex-direction: row;
    gap: 6px;
    padding: 0;
    font-size: 15px;
    white-space: nowrap;
  }
  .badge {
    top: 6px;
    left: 12px;
  }
}
</style>
