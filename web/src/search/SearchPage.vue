<script setup lang="ts">
import { computed, provide, ref, useTemplateRef, onMounted, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import ListEnd from '@/cache/ListEnd.vue'
import { usePages } from '@/cache/pages'
import TextField from '@/form/TextField.vue'
import { useTyping } from '@/form/typing'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'
import UserList from '@/profile/UserList.vue'
import CityPicker from '@/shop/CityPicker.vue'
import ShopRow from '@/shop/ShopRow.vue'
import ChoiceChips from '@/ui/ChoiceChips.vue'
import EmptyState from '@/ui/EmptyState.vue'
import { MARKS } from './marks'
import { peopleMatching, postsMatching, shopsMatching, type PostOrder } from './queries'

const TABS = ['shops', 'posts', 'people'] as const
const ORDERS = ['relevance', 'newest'] as const

const { query } = useRoute()
const router = useRouter()
const typed = ref(typeof query.q === 'string' ? query.q : '')
const tab = ref(TABS.find((each) => each === query.tab) ?? 'shops')
const order = ref<PostOrder>(query.sortBy === 'newest' ? 'newest' : 'relevance')
const q = computed(() => typed.value.trim())
const typing = useTyping(() => q.value)

// The address holds the search, so that Back from a result returns to it.
watch([q, tab, order], () => router.replace({ query: { q: q.value, tab: tab.value, sortBy: order.value } }))

const isShown = (name: (typeof TABS)[number]) => ({ enabled: tab.value === name && q.value !== '' && !typing.value })
const lists = {
  shops: usePages(() => ({ ...shopsMatching(q.value, true), ...isShown('shops') })),
  posts: usePages(() => ({ ...postsMatching(q.value, order.value), ...isShown('posts') })),
  people: usePages(() => ({ ...peopleMatching(q.value), ...isShown('people') })),
}
provide(
  MARKS,
  computed(() => lists[tab.value].marks),
)

const box = useTemplateRef('box')
onMounted(() => q.value || box.value?.focus())
</script>

<template>
  <div class="page">
    <h1 class="unseen">{{ t('search') }}</h1>
    <TextField
      ref="box"
      v-model="typed"
      name="q"
      type="search"
      hide-label
      :label="t('search')"
      :placeholder="t('searchHint')"
    />
    <div class="row wrap">
      <ChoiceChips
        v-model="tab"
        class="grow"
        :label="t('search')"
        :options="TABS.map((value) => ({ value, text: t(value) }))"
      />
      <CityPicker v-if="tab === 'shops'" none="allCities" />
      <ChoiceChips
        v-else-if="tab === 'posts'"
        v-model="order"
        :label="t('sort')"
        :options="ORDERS.map((value) => ({ value, text: t(value) }))"
      />
    </div>
    <EmptyState v-if="!q" icon="search">{{ t('searchPrompt') }}</EmptyState>
    <div v-else-if="tab === 'shops'" class="stack">
      <RouterLink v-for="shop in lists.shops.items" :key="shop.id" :to="`/shops/${shop.id}`" class="card"
        ><ShopRow :shop
      /></RouterLink>
      <ListEnd :pages="lists.shops" :empty="t('noResults')" />
    </div>
    <PostGrid v-else-if="tab === 'posts'" :pages="lists.posts" :empty="t('noResults')" />
    <UserList v-else :pages="lists.people" :empty="t('noResults')" />
  </div>
</template>

<style scoped>
div.wrap > .grow {
  flex-basis: auto;
}
</style>
