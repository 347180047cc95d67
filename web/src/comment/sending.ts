import { ref } from 'vue'
import { api, byId, data } from '@/api/client'
import { failedWith, ignoring } from '@/api/failure'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import { useDraft } from '@/draft/drafts'
import { randomId } from '@/ui/storage'
import { commentExists } from './queries'

interface CommentDraft {
  content: string
  parent?: { id: number; name: string; content: string }
  /** The Idempotency-Key of an attempt that may have been stored. */
  key?: string
}

export const useCommentDraft = (postId: number) => useDraft<CommentDraft>(`comment.${postId}`, { content: '' })

/** The user's new comment, until the page has brought it into view. */
export const justSent = ref<{ postId: number; id: number }>()

function post(postId: number, { content, parent, key }: CommentDraft) {
  const body = { content, parentId: parent?.id }
  return data(api.POST('/blog/{id}/comments', { ...byId(postId), body, headers: { 'Idempotency-Key': key } }))
}

/** A repeat of an earlier attempt adds nothing, unless it has other words or that attempt's comment is deleted. */
async function postOnce(postId: number, draft: CommentDraft) {
  if (draft.key) {
    const id = await post(postId, draft).catch(ignoring('IDEMPOTENCY_CONFLICT'))
    if (id !== undefined && (await commentExists(postId, id))) return id
  }
  draft.key = randomId()
  return post(postId, draft)
}

export function useSendComment(postId: number) {
  const draft = useCommentDraft(postId)
  return useAction({
    key: ['comment', postId],
    async perform() {
      try {
        return await postOnce(postId, draft.value)
      } catch (failure) {
        if (failedWith(failure, 'PARENT_NOT_FOUND')) draft.value.parent = undefined
        throw failure
      }
    },
    outdates: [keys.post(postId)],
    done(id) {
      draft.value = { content: '' }
      justSent.value = { postId, id }
    },
    loginReason: 'logInToSendComment',
    showsError: true,
  })
}
