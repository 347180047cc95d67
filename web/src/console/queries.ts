import { queryOptions } from '@tanstack/vue-query'
import { api, data } from '@/api/client'
import { keys } from '@/cache/keys'

export const featuredQuery = queryOptions({
  queryKey: keys.consoleList('featured'),
  queryFn: () => data(api.GET('/admin/featured')),
})
