<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { session } from '@/account/session'
import { expectView } from '@/api/views'
import { usePages } from '@/cache/pages'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'
import CityPicker from '@/shop/CityPicker.vue'
import { city } from '@/shop/position'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import { listNamed, rankedPosts, type RankedList } from './ranked'
import RankedCard from './RankedCard.vue'

const route = useRoute()
const router = useRouter()
const list = computed(() => listNamed(route.query.list))
const pages = usePages(() => rankedPosts(list.value, city.value, session.value?.id))

const options = computed<{ value: RankedList; text: string }[]>(() => [
  { value: 'for-you', text: t('forYou') },
  { value: 'trending', text: t('trending') },
])

function choose(chosen: RankedList) {
  expectView(`/feed/${chosen}`)
  void router.replace({ query: chosen === 'trending' ? { list: chosen } : {} })
}
</script>

<template>
  <div class="page">
    <h1 class="unseen">{{ t('discover') }}</h1>
    <div class="row">
      <ChoiceChips class="grow" :model-value="list" :label="t('discover')" :options @update:model-value="choose" />
      <CityPicker none="allCities" />
    </div>
    <PostGrid :key="list" :pages>
      <template #card="{ post }"><RankedCard :post /></template>
      <RouterLink to="/compose" class="link">{{ t('newPost') }}</RouterLink>
    </PostGrid>
  </div>
</template>
