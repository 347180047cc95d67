import { queryOptions, useQuery } from '@tanstack/vue-query'
import { computed } from 'vue'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'
import { language, t } from '@/language/language'

/** The types of a new install. Any other keeps the name that it was given. */
const ENGLISH_TYPES: Record<string, string> = {
  美食: 'Food',
  KTV: 'Karaoke',
  '丽人·美发': 'Hair',
  健身运动: 'Fitness',
  '按摩·足疗': 'Massage',
  美容SPA: 'Spa',
  亲子游乐: 'Kids',
  酒吧: 'Bars',
  轰趴馆: 'Parties',
  '美睫·美甲': 'Nails',
}

export const shopTypesQuery = queryOptions({
  queryKey: keys.shopTypes,
  queryFn: () => data(api.GET('/shop-type/list')),
})

/** The choices begin with 0, which stands for no type. */
export function useShopTypes(noType: 'allTypes' | 'none') {
  const types = useQuery(shopTypesQuery)
  const textOf = (name: string) => (language.value === 'en' ? (ENGLISH_TYPES[name] ?? name) : name)
  const choices = computed(() => [
    { value: 0, text: t(noType) },
    ...(types.data.value ?? []).map(({ id, name }) => ({ value: id, text: textOf(name) })),
  ])
  return { choices, error: types.error }
}
