import { reactive, shallowRef, watch } from 'vue'
import { session } from '@/account/session'
import { api, byId, data } from '@/api/client'
import type { NewPost, Post } from '@/api/types'
import { numbered, usePages, type FetchNumbered } from '@/ui/pages'

const known = reactive(new Map<number, Post>())
export const deletedPosts = reactive(new Set<number>())
export const lastPublished = shallowRef<NewPost>()

watch(
  () => session.value?.id,
  () => known.clear(),
  { flush: 'sync' },
)

/** One object for each post, so that a like or an edit shows on the pages that Back returns to. */
export function shared(post: Post): Post {
  const one = reactive(Object.assign(known.get(post.id) ?? {}, { shopId: undefined }, post))
  known.set(post.id, one)
  return one
}

/** A numbered list of posts, which starts again when the user publishes one that belongs in it. */
export function usePostPages(
  ask: FetchNumbered<Parameters<typeof data<Post[]>>[0]>,
  gains?: (post: NewPost) => boolean,
) {
  const load: FetchNumbered<Promise<Post[]>> = async (page) => (await data(ask(page))).map(shared)
  const pages = usePages(numbered(load, () => deletedPosts.size))
  watch(lastPublished, (post) => post && gains?.(post) && pages.restart())
  return pages
}

export const loadPost = async (id: number) => shared(await data(api.GET('/blog/{id}', byId(id))))

export function changeKnown(id: number, change: (post: Post) => unknown) {
  const post = known.get(id)
  if (post) change(post)
}

export async function toggleLike(post: Post) {
  const path = { id: post.id, isLike: !post.isLike }
  Object.assign(post, await data(api.PUT('/blog/like/{id}/{isLike}', { params: { path } })))
}

export async function deletePost(id: number) {
  await api.DELETE('/blog/{id}', byId(id))
  deletedPosts.add(id)
}
