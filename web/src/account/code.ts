import { computed, reactive, ref, type Ref } from 'vue'
import { api, optional } from '@/api/client'
import { ApiFailure } from '@/api/failure'
import { useAction } from '@/cache/action'
import type { TextKey } from '@/language/language'
import { useCountdown } from './countdown'

const RESEND_SECONDS = 60

/** A code that is sent to a phone and typed back. Without a phone, it goes to the user's own number. */
export function useCode(phone?: Ref<string>, onSend?: () => void) {
  const typed = ref('')
  const outcome = ref<TextKey>()
  const countdown = useCountdown()
  const countdownPhone = ref<string>()
  const wait = computed(() => (phone?.value === countdownPhone.value ? countdown.seconds : 0))

  const sending = useAction({
    async perform(): Promise<void> {
      const to = phone?.value
      onSend?.()
      countdownPhone.value = to
      countdown.start(0)
      try {
        const trialCode = await optional(
          to === undefined ? api.POST('/user/me/code') : api.POST('/user/code', { params: { query: { phone: to } } }),
        )
        countdown.start(RESEND_SECONDS)
        typed.value = trialCode ?? ''
        outcome.value = trialCode ? 'codeFilled' : 'codeSent'
      } catch (failure) {
        if (failure instanceof ApiFailure) countdown.start(failure.retryAfterSeconds ?? 0)
        throw failure
      }
    },
    outdates: [],
    showsError: true,
  })

  const maySend = computed(() => phone?.value !== '' && !wait.value)
  return reactive({ typed, outcome, wait, maySend, sending })
}

export type Code = ReturnType<typeof useCode>
