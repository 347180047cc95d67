import { useQueries } from '@tanstack/vue-query'
import { computed } from 'vue'
import { isOurImage, isServed } from '@/api/images'
import { keys } from '@/cache/keys'

/** Those of a draft's photos that the server has dropped, as it does with one that no post has used for a day. */
export function useExpiredPhotos(paths: () => string[]) {
  const checks = useQueries({
    queries: computed(() =>
      paths()
        .filter(isOurImage)
        .map((path) => ({
          queryKey: keys.photoCheck(path),
          queryFn: async () => ({ path, served: await isServed(path) }),
        })),
    ),
  })
  return computed(() => checks.value.flatMap(({ data }) => (data && !data.served ? [data.path] : [])))
}
