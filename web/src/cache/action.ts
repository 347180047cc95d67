import { useIsMutating, useMutation, type MutationKey, type QueryKey } from '@tanstack/vue-query'
import { computed, onScopeDispose, reactive } from 'vue'
import { useLoginDetour } from '@/account/detour'
import { session } from '@/account/session'
import { failedWith } from '@/api/failure'
import type { TextKey } from '@/language/language'
import { notify } from '@/ui/notice'
import { randomId } from '@/ui/storage'
import { outdate, queryClient } from './cache'

const DOUBLE_TAP_MS = 500

interface ActionOptions<Input, Result> {
  perform: (input: Input) => Promise<Result>
  /** The queries that it may change. They are reloaded after a failure too, since only the answer may have been lost. */
  outdates: QueryKey[]
  /** Runs on success, once the screen shows the change, and also if the user has left the page. */
  done?: (result: Result) => unknown
  /** Actions with the same key are busy together, which outlasts a visit to another page. */
  key?: MutationKey
  /** What to tell a guest, or a user whose session has ended. The action carries on after the login. */
  loginReason?: TextKey
  /** The component shows `error` itself. Otherwise, and once the component is gone, a failure becomes a notice. */
  showsError?: boolean
  /**
   * A second tap would undo it, or hit the row that takes its place. So it stays busy, and reloads nothing, until a
   * double tap has passed.
   */
  toggles?: boolean
}

/** Something that the user does: a mutation that never runs twice at once, and whose failure is always shown. */
export function useAction<Input = void, Result = unknown>(options: ActionOptions<Input, Result>) {
  const { perform, outdates, done, key = [randomId()], loginReason, toggles } = options
  const ofThisAction = { mutationKey: key, exact: true }
  const logInFirst = useLoginDetour()
  let showsError = options.showsError
  onScopeDispose(() => (showsError = false))

  const { mutate, error, reset } = useMutation({
    mutationKey: key,
    async mutationFn(input: Input) {
      const doubleTapOver = toggles && new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))
      const result = await perform(input)
      await doubleTapOver
      await outdate(...outdates)
      await done?.(result)
    },
    onMutate: () => ({ userId: session.value?.id }),
    onError(failure, input, started) {
      if (loginReason && failedWith(failure, 401)) return logInFirst(loginReason, () => run(input), started?.userId)
      if (!showsError) notify(failure.message)
      void outdate(...outdates)
    },
  })

  function run(input: Input) {
    if (queryClient.isMutating(ofThisAction)) return
    if (loginReason && !session.value) logInFirst(loginReason, () => run(input))
    else mutate(input)
  }

  const running = useIsMutating(ofThisAction)
  const busy = computed(() => running.value > 0)
  /** For the button that runs it. Unlike `disabled`, these keep the keyboard's focus. */
  const attrs = computed(() => (busy.value ? { 'aria-busy': true, 'aria-disabled': true } : {}))
  return reactive({ run, busy, attrs, error, reset })
}

export type Action<Input = void> = ReturnType<typeof useAction<Input>>
