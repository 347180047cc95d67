import { api, data } from '@/api/client'
import { failedWith, ignoring, isTemporary } from '@/api/failure'
import type { NewPost } from '@/api/types'
import { same } from '@/draft/drafts'
import { t } from '@/language/language'
import { fetchPost } from '@/post/queries'
import { randomId } from '@/ui/storage'
import type { Draft } from './draft'
import { bodyOf, fieldsOf, savePost } from './fields'

/** An earlier attempt made a post, which was then edited, so the draft must not overwrite it. */
export class EarlierPostEdited extends Error {}

/** Whether publishing might turn a post that an earlier attempt made into what the draft now says. */
export const mayUpdate = (draft: Draft) => draft.attempts?.some((body) => !same(body, bodyOf(draft))) ?? false

/** Cuts the draft's tie to a post that an earlier attempt may have made. */
export function forgetAttempts(draft: Draft) {
  Object.assign(draft, { key: undefined, attempts: undefined })
}

/**
 * Resolves to the id of a live post that says what the draft says. Only that text can become a new post: an earlier
 * attempt's is sent again only once the server has said that the key is used, to learn which post it made.
 */
export async function publish(draft: Draft): Promise<number> {
  const isFirst = !draft.attempts?.length
  const made = await attempt(draft)
  if (isFirst && made !== undefined) return made

  const id = made ?? (await findEarlier(draft))
  const post = id === undefined ? undefined : await fetchPost(id).catch(ignoring(404))
  if (!post) {
    forgetAttempts(draft)
    return publish(draft)
  }
  if (!wasAttempted(draft, bodyOf(fieldsOf(post)))) throw new EarlierPostEdited(t('earlierPostEdited'))
  await savePost(post, draft)
  return post.id
}

const wasAttempted = (draft: Draft, body: NewPost) => draft.attempts?.some((each) => same(each, body)) ?? false

/** Resolves to undefined if the key has made a post from another body. */
const create = (key: string | undefined, body: NewPost) =>
  data(api.POST('/blog', { body, headers: { 'Idempotency-Key': key } })).catch(ignoring('IDEMPOTENCY_CONFLICT'))

/** Notes the attempt before sending it, since the page may be closed before the answer comes. */
async function attempt(draft: Draft) {
  const body = bodyOf(draft)
  const earlier = draft.attempts ?? []
  draft.key ??= randomId()
  if (!wasAttempted(draft, body)) draft.attempts = [...earlier, body]
  try {
    return await create(draft.key, body)
  } catch (failure) {
    const wasRefused = !isTemporary(failure) || failedWith(failure, 429)
    if (wasRefused) draft.attempts = earlier
    throw failure
  }
}

async function findEarlier({ key, attempts = [] }: Draft) {
  for (const body of attempts) {
    const id = await create(key, body).catch(ignoring(400))
    if (id !== undefined) return id
  }
  return undefined
}
