import { reactive, watch } from 'vue'
import { session } from '@/account/session'
import { api, byId, data } from '@/api/client'
import type { Post } from '@/api/types'

const known = reactive(new Map<number, Post>())
export const deletedPosts = reactive(new Set<number>())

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

export const sharedList = async (answer: Parameters<typeof data<Post[]>>[0]) => (await data(answer)).map(shared)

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
