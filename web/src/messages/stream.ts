import { ref, watch } from 'vue'
import { session } from '@/account/session'
import { commonHeaders } from '@/api/client'
import { outdate } from '@/cache/cache'
import { keys } from '@/cache/keys'

/** Three of the server's heartbeats. A connection that is silent for longer has died unnoticed. */
const SILENCE_MS = 60_000
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 1500

/** The user's number of unread notices, which stops at 100. */
export const unread = ref(0)

const isInView = ref(!document.hidden)
document.addEventListener('visibilitychange', () => (isInView.value = !document.hidden))

/** Keeps `unread` right. A browser has few connections to a host, so a tab that is out of view gives its own up. */
export function useUnreadStream() {
  watch(
    () => session.value?.id,
    () => (unread.value = 0),
  )
  watch(
    [() => session.value?.token, isInView],
    ([token, inView], _before, onCleanup) => {
      const stop = new AbortController()
      onCleanup(() => stop.abort())
      if (token && inView) void stayConnected(stop.signal)
    },
    { immediate: true },
  )
}

async function stayConnected(stopped: AbortSignal) {
  for (let failures = 0; !stopped.aborted; failures++) {
    const answer = await listen(stopped).catch(() => undefined)
    // The user's next request finds the same, and takes them to the login with what they were doing.
    if (answer?.status === 401) return
    if (answer?.ok) failures = 0
    const asked = Number(answer?.headers.get('Retry-After')) * 1000 || 0
    const pause = Math.max(asked, Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS))
    // At random, so that the clients of a gateway that restarts do not all come back together.
    await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random() / 2)))
  }
}

/** Resolves when the stream has ended. EventSource cannot send a token in a header. */
async function listen(stopped: AbortSignal) {
  const connection = new AbortController()
  const abort = () => connection.abort()
  stopped.addEventListener('abort', abort)
  let silence = setTimeout(abort, SILENCE_MS)
  try {
    const answer = await fetch('/stream', { headers: commonHeaders(), signal: connection.signal })
    const reader = answer.ok ? answer.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined
    let rest = ''
    for (let part = await reader?.read(); part?.value !== undefined; part = await reader?.read()) {
      clearTimeout(silence)
      silence = setTimeout(abort, SILENCE_MS)
      const events = (rest + part.value).split('\n\n')
      rest = events.pop() ?? ''
      events.forEach(show)
    }
    return answer
  } finally {
    clearTimeout(silence)
    stopped.removeEventListener('abort', abort)
  }
}

function show(event: string) {
  const number = /^event: unread\ndata: (\d+)$/.exec(event)?.[1]
  if (number === undefined) return
  unread.value = Number(number)
  void outdate(keys.notices)
}
