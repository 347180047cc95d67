import { reactive } from 'vue'
import { messageOf } from '@/api/failure'
import { upload } from '@/api/images'
import { addImage } from './draft'

export interface Upload {
  file: File
  preview: string
  percent: number
  error: string
}

const queues = new Map<string, ReturnType<typeof newQueue>>()

/** A draft's uploads go on, and stay in view, whichever page shows the draft. */
export function uploadsOf(draftKey: string) {
  const queue = queues.get(draftKey) ?? newQueue(draftKey)
  queues.set(draftKey, queue)
  return queue
}

/** Uploads one photo at a time, so that they arrive in the order in which they were picked. */
function newQueue(draftKey: string) {
  const pending: Upload[] = reactive([])
  let queue = Promise.resolve()

  function drop(item: Upload) {
    if (pending.includes(item)) pending.splice(pending.indexOf(item), 1)
    URL.revokeObjectURL(item.preview)
  }

  async function send(item: Upload) {
    if (!pending.includes(item)) return
    try {
      const path = await upload(item.file, { onProgress: (percent) => (item.percent = percent) })
      if (pending.includes(item)) addImage(draftKey, path)
      drop(item)
    } catch (failure) {
      item.error = messageOf(failure)
    }
  }

  function start(item: Upload) {
    Object.assign(item, { percent: 0, error: '' })
    queue = queue.then(() => send(item))
  }

  function add(file: File) {
    const item = reactive({ file, preview: URL.createObjectURL(file), percent: 0, error: '' })
    pending.push(item)
    start(item)
  }

  return { pending, add, start, drop }
}
