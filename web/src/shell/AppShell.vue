<script setup lang="ts">
import { Icon } from 'vant'
import { computed, useTemplateRef, watch, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import { session } from '@/account/session'
import { language, t } from '@/language/language'
import MainNav from './MainNav.vue'
import { useNavigation } from './navigation'
import { entry } from './router'
import { tabs } from './tabs'

const route = useRoute()
const { backOr } = useNavigation()
const main = useTemplateRef('main')
const isTab = computed(() => tabs.some((tab) => tab.path === route.path))

// Pages hold one user's view of things, except the login page, which must outlast the login.
const viewer = computed(() => (route.path === '/login' ? '' : session.value?.id))
const pageKey = computed(() => `${entry.value} ${route.path} ${viewer.value}`)

watchEffect(() => (document.title = `${t(route.meta.title ?? 'discover')} · ${t('brand')}`))
watch(
  () => route.path,
  () => main.value?.focus({ preventScroll: true }),
)
</script>

<template>
  <header>
    <div class="bar row">
      <button v-if="!isTab" type="button" class="back" :aria-label="t('back')" @click="backOr('/')">
        <Icon name="arrow-left" size="20" aria-hidden="true" />
      </button>
      <RouterLink to="/" class="brand row"
        ><img src="./logo.svg" alt="" width="26" height="26" />{{ t('brand') }}</RouterLink
      >
      <MainNav />
      <button type="button" class="link language" @click="language = language === 'en' ? 'zh-CN' : 'en'">
        {{ t('otherLanguage') }}
      </button>
    </div>
  </header>
  <main ref="main" tabindex="-1">
    <RouterView v-slot="{ Component }">
      <KeepAlive :max="20" exclude="LoginPage">
        <component :is="Component" v-if="session || !route.meta.needsLogin" :key="pageKey" />
      </KeepAlive>
    </RouterView>
  </main>
</template>

<style scoped>
header {
  position: sticky;
  top: 0;
  z-index: 10;
  border-bottom: 1px solid var(--line);
  background: #fff;
}
.bar {
  max-width: 1080px;
  height: 52px;
  margin: auto;
  padding: 0 12px;
}
.back {
  display: grid;
  place-items: center;
  width: 32px;
  height: 40px;
}
.brand {
  color: var(--brand);
  font-size: 19px;
  font-weight: 800;
}
.language {
  margin-left: auto;
}
main {
  padding-bottom: 72px;
  outline: none;
}
</style>
