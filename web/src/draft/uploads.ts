import { reactive } from 'vue'
import { session } from '@/account/session'
import { ApiFailure, NO_ANSWER } from '@/api/failure'
import { deleteUpload, upload } from '@/api/images'
import { randomId } from '@/ui/storage'
import { draftName } from './drafts'
import { fileStore, type StoredFile } from './fileStore'

export interface Upload extends StoredFile {
  preview: string
  percent: number
  error?: Error
}

interface UploadOptions {
  /** Whether the server keeps the image though no post uses it. */
  keep: boolean
  onUploaded: (path: string) => void
}

/** Uploads a draft's photos one at a time, so that they arrive in the order in which they were picked. */
class UploadQueue {
  readonly pending: Upload[] = reactive([])
  private readonly store
  private readonly userId = session.value?.id
  private last = Promise.resolve()

  constructor(
    name: string,
    public options: UploadOptions,
  ) {
    this.store = fileStore(name)
    void this.store.all().then((files) => files.forEach((file) => this.enqueue(file)))
  }

  add(file: File) {
    const added = { id: randomId(), file }
    void this.store.add(added)
    this.enqueue(added)
  }

  start(item: Upload) {
    Object.assign(item, { percent: 0, error: undefined })
    this.last = this.last.then(() => this.send(item))
  }

  drop(item: Upload) {
    this.hide(item)
    void this.store.remove(item.id)
  }

  clear() {
    for (const item of [...this.pending]) this.drop(item)
  }

  private enqueue(stored: StoredFile) {
    const item = reactive({ ...stored, preview: URL.createObjectURL(stored.file), percent: 0 })
    this.pending.push(item)
    this.start(item)
  }

  private hide(item: Upload) {
    if (this.pending.includes(item)) this.pending.splice(this.pending.indexOf(item), 1)
    URL.revokeObjectURL(item.preview)
  }

  private async send(item: Upload) {
    if (!this.pending.includes(item)) return
    try {
      // The file waits for its owner, and is never sent in another user's name.
      if (session.value?.id !== this.userId) throw new ApiFailure(NO_ANSWER)
      const path = await upload(item.file, this.options.keep, (percent) => (item.percent = percent))
      const isWanted = (await this.store.remove(item.id)) && this.pending.includes(item)
      if (isWanted) this.options.onUploaded(path)
      else void deleteUpload(path)
      this.hide(item)
    } catch (failure) {
      item.error = failure as Error
    }
  }
}

export type Uploads = UploadQueue

const queues = new Map<string, UploadQueue>()

/** A draft's uploads go on while another page shows, and start again after a reload. */
export function useUploads(subject: string, options: UploadOptions): Uploads {
  const name = draftName(subject)
  const queue = queues.get(name) ?? new UploadQueue(name, options)
  queue.options = options
  queues.set(name, queue)
  return queue
}
