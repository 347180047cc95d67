import { onUnmounted, reactive } from 'vue'
import { messageOf } from '@/api/failure'
import { upload } from '@/api/images'

export interface Upload {
  file: File
  preview: string
  percent: number
  error: string
}

/** Uploads one photo at a time, so that they arrive in the order in which they were picked. */
export function useUploads(onUploaded: (path: string) => void) {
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
      if (pending.includes(item)) onUploaded(path)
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

  onUnmounted(() => [...pending].forEach(drop))
  return { pending, add, start, drop }
}
