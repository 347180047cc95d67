import { api, byId } from '@/api/client'
import type { Post } from '@/api/types'

export interface PostFields {
  title: string
  content: string
  images: string[]
  /** 0 for none, as the API has it. */
  shopId: number
}

export const fieldsOf = ({ title, content, photos, shopId = 0 }: Post): PostFields => ({
  title,
  content,
  images: photos.map(({ path }) => path),
  shopId,
})

export const bodyOf = ({ title, content, images, shopId }: PostFields) => ({
  title,
  content,
  images: images.join(','),
  shopId,
})

/** Sends the fields that differ from the post's. The server refuses them if the post has been edited since. */
export async function savePost(post: Post, fields: PostFields) {
  const before: Record<string, unknown> = bodyOf(fieldsOf(post))
  const changes = Object.entries(bodyOf(fields)).filter(([name, value]) => value !== before[name])
  if (!changes.length) return
  await api.PUT('/blog/{id}', { ...byId(post.id), body: { ...Object.fromEntries(changes), ifVersion: post.version } })
}
