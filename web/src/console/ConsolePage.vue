<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { session } from '@/account/session'
import { t, type TextKey } from '@/language/language'
import CommentList from './CommentList.vue'
import FeaturedList from './FeaturedList.vue'
import FigureBoard from './FigureBoard.vue'
import LogList from './LogList.vue'
import PostList from './PostList.vue'
import ReviewQueue from './ReviewQueue.vue'
import ShopEditor from './ShopEditor.vue'
import ShopList from './ShopList.vue'
import TypeList from './TypeList.vue'
import UserFile from './UserFile.vue'
import UserSearch from './UserSearch.vue'
import VersionList from './VersionList.vue'
import WordEditor from './WordEditor.vue'

const FOR_MODERATORS: TextKey[] = ['queue', 'posts', 'comments', 'users', 'featured']
const FOR_ADMINS: TextKey[] = ['shops', 'types', 'words', 'log', 'figures']

const { params } = useRoute()
const section = (params.section || 'queue') as TextKey
const subject = params.subject as string | undefined
const sections = computed(() => [...FOR_MODERATORS, ...(session.value?.admin ? FOR_ADMINS : [])])
</script>

<template>
  <div class="page console">
    <nav :aria-label="t('console')">
      <RouterLink
        v-for="name in sections"
        :key="name"
        :to="`/console/${name}`"
        class="tap"
        :class="{ open: name === section }"
      >
        {{ t(name) }}
      </RouterLink>
    </nav>
    <div class="stack grow">
      <h1>{{ t(section) }}</h1>
      <ReviewQueue v-if="section === 'queue'" />
      <PostList v-else-if="section === 'posts'" />
      <CommentList v-else-if="section === 'comments'" />
      <UserFile v-else-if="section === 'users' && subject" :id="Number(subject)" />
      <UserSearch v-else-if="section === 'users'" />
      <FeaturedList v-else-if="section === 'featured'" />
      <ShopEditor v-else-if="section === 'shops' && subject" :id="Number(subject) || undefined" />
      <ShopList v-else-if="section === 'shops'" />
      <TypeList v-else-if="section === 'types'" />
      <WordEditor v-else-if="section === 'words'" />
      <LogList v-else-if="section === 'log'" />
      <FigureBoard v-else-if="section === 'figures'" />
      <VersionList v-else-if="subject" :target="subject" />
    </div>
  </div>
</template>

<style scoped>
nav {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
nav a {
  display: flex;
  align-items: center;
  padding: 0 14px;
  border-radius: 10px;
}
nav a.open {
  background: #fff;
  color: var(--brand);
  font-weight: 600;
}
@media (min-width: 800px) {
  .console {
    flex-direction: row;
    align-items: flex-start;
  }
  nav {
    position: sticky;
    top: 77px;
    flex: none;
    flex-direction: column;
    width: 150px;
  }
}
</style>
