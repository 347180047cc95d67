<script setup lang="ts">
import { Icon } from 'vant'
import { computed, useTemplateRef, watch, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { isModerator, session } from '@/account/session'
import CacheStatus from '@/cache/CacheStatus.vue'
import { language, t } from '@/language/language'
import NotAllowed from '@/ui/NotAllowed.vue'
import NoticeBar from '@/ui/NoticeBar.vue'
import { backOr } from './leaving'
import MainNav from './MainNav.vue'
import { isTab } from './tabs'

const route = useRoute()
const router = useRouter()
const main = useTemplateRef('main')

// A page is made for one path and one user, except the login page, which must outlast the login.
const pageKey = computed(() => (route.path === '/login' ? route.path : `${route.path} ${session.value?.id}`))

watchEffect(() => (document.title = `${t(route.meta.title ?? 'discover')} · ${t('brand')}`))
watch(
  () => route.path,
  () => main.value?.focus({ preventScroll: true }),
)
</script>

<template>
  <header>
    <div class="bar row">
      <button
        v-if="!isTab(route.path)"
        type="button"
        class="back tap"
        :aria-label="t('back')"
        @click="backOr(router, '/')"
      >
        <Icon name="arrow-left" size="20" aria-hidden="true" />
      </button>
      <RouterLink to="/" class="brand row tap"
        ><img src="./logo.svg" alt="" width="26" height="26" />{{ t('brand') }}</RouterLink
      >
      <MainNav />
      <RouterLink to="/search" class="link search" :aria-label="t('search')"
        ><Icon name="search" size="22" aria-hidden="true"
      /></RouterLink>
      <button type="button" class="link" @click="language = language === 'en' ? 'zh-CN' : 'en'">
        {{ t('otherLanguage') }}
      </button>
    </div>
    <CacheStatus />
  </header>
  <main ref="main" tabindex="-1">
    <NotAllowed v-if="route.meta.access === 'admin' && !session?.admin" :reason="t('adminsOnly')" />
    <NotAllowed v-else-if="route.meta.access === 'moderator' && !isModerator()" :reason="t('moderatorsOnly')" />
    <RouterView v-else-if="session || !route.meta.access" :key="pageKey" />
  </main>
  <NoticeBar />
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
  margin-inline: -10px -8px;
}
.brand {
  color: var(--brand);
  font-size: 19px;
  font-weight: 800;
}
.search {
  margin-left: auto;
}
main {
  padding-bottom: 72px;
  outline: none;
}
</style>
