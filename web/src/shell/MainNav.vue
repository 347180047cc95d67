<script setup lang="ts">
import { Icon } from 'vant'
import { useRoute } from 'vue-router'
import { refreshScreen } from '@/cache/cache'
import { t } from '@/language/language'
import { countView } from './router'
import { places, tabs } from './tabs'

const route = useRoute()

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
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  gap: 2px;
  padding: 7px 0 4px;
  color: var(--muted);
  font-size: 12px;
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
    gap: 32px;
    border: 0;
    transform: translateX(-50%);
  }
  a {
    flex: none;
    flex-direction: row;
    gap: 6px;
    padding: 0;
    font-size: 15px;
  }
}
</style>
