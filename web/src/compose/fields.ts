import { api, byId } from '@/api/client'
import type { Post } from '@/api/types'

export interface PostFields {
  title: string
  content: string
  images: string[]
  /** 0 for none, as the API has it. */
  shopId: number
  /** 0 for none. A draft from before ratings lacks it. */
  rating?: number
}

export const fieldsOf = ({ title, content, photos, shopId = 0, rating = 0 }: Post): PostFields => ({
  title,
  content,
  images: photos.map(({ path }) => path),
  shopId,
  rating,
})

export const bodyOf = ({ title, content, images, shopId, rating }: PostFields) => ({
  title,
  content,
  images: images.join(','),
  shopId,
  // Left out when there is none, so that a draft's earlier attempts still equal it.
  ...(shopId && rating ? { rating } : {}),
})

/** Sends the fields that differ from the post's. The server refuses them if the post has been edited since. */
export async function savePost(post: Post, fields: PostFields) {
  const before: Record<string, unknown> = { rating: 0, ...bodyOf(fieldsOf(post)) }
  const changes = Object.entries({ rating: 0, ...bodyOf(fields) }).filter(([name, value]) => value !== before[name])
  if (!changes.length) return
  await api.PUT('/blog/{id}', { ...byId(post.id), body: { ...Object.fromEntries(changes), ifVersion: post.version } })
}
