import { get, update } from 'idb-keyval'

export interface StoredFile {
  id: string
  file: File
}

/** Keeps a draft's files in IndexedDB until they are uploaded. Where that is refused, they last until a reload. */
export function fileStore(name: string) {
  const unstored = new Set<string>()
  const warn = (failure: unknown) => console.warn(`Cannot keep the files of ${name}`, failure)

  return {
    async all() {
      return (await get<StoredFile[]>(name).catch(warn)) ?? []
    },

    async add(added: StoredFile) {
      await update<StoredFile[]>(name, (files = []) => [...files, added]).catch((failure: unknown) => {
        unstored.add(added.id)
        warn(failure)
      })
    },

    /** Resolves to false if another tab removed the file first. */
    async remove(id: string) {
      let wasThere = true
      await update<StoredFile[]>(name, (files = []) => {
        wasThere = files.some((each) => each.id === id)
        return files.filter((each) => each.id !== id)
      }).catch(warn)
      return wasThere || unstored.delete(id)
    },
  }
}
