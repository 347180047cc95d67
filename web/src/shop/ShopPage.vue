<script setup lang="ts">
import { useRouter } from 'vue-router'
import { session } from '@/account/session'
import { api } from '@/api/client'
import type { Shop } from '@/api/types'
import { emptyDraft, useDraft } from '@/compose/draft'
import { t } from '@/language/language'
import PostGrid from '@/post/PostGrid.vue'
import { usePostPages } from '@/post/posts'
import { useNavigation } from '@/shell/navigation'
import { useLoad } from '@/ui/loading'
import LoadState from '@/ui/LoadState.vue'
import ShopRow from './ShopRow.vue'
import { loadShop } from './shops'

const { id } = defineProps<{ id: number }>()
const router = useRouter()
const { requireLogin } = useNavigation()
const shop = useLoad(() => loadShop(id))
const pages = usePostPages(
  (page) => api.GET('/blog/of/shop', { params: { query: { id, ...page } } }),
  (post) => post.shopId === id,
)

function writeAbout({ name }: Shop) {
  if (!requireLogin()) return
  const draft = useDraft('new')
  draft.value = { ...(draft.value ?? emptyDraft()), shop: { id, name } }
  void router.push('/compose')
}
</script>

<template>
  <div class="page">
    <template v-if="shop.value">
      <h1 class="unseen">{{ shop.value.name }}</h1>
      <div class="card stack">
        <ShopRow :shop="shop.value" />
        <div class="row">
          <span class="muted grow">{{ shop.value.openHours && t('openHours', shop.value.openHours) }}</span>
          <RouterLink v-if="session?.admin" :to="`/shops/${id}/numbers`" class="link">{{ t('numbers') }}</RouterLink>
          <button type="button" class="link" @click="writeAbout(shop.value)">{{ t('writeAbout') }}</button>
        </div>
      </div>
      <PostGrid :pages />
    </template>
    <LoadState v-else :error="shop.error" @retry="shop.reload" />
  </div>
</template>
