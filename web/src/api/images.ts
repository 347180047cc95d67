import { api, commonHeaders, refusal, send } from './client'
import { ApiFailure, ignoring, NO_ANSWER, type FailureBody } from './failure'

export const IMAGE_TYPES = 'image/jpeg,image/png,image/webp,image/gif,image/heic,image/heif,image/avif,.heic,.heif'

/** An upload may take long on a slow line, so it times out only when it makes no progress. */
const STALL_MS = 60_000

/** An imported shop, user or post may name images on any origin. */
export const isOurImage = (path: string) => /^\/imgs\/blogs\/[\w/-]+\.\w+$/.test(path)

export const imagesIn = (joined: string) => joined.split(',').filter(isOurImage)

export const thumbnail = (path: string, width: 100 | 200 | 400 | 800) => `${path}?w=${width}`

/** Asks the server, since the browser's cache goes on showing an image that has expired. */
export async function isServed(path: string) {
  const request = new Request(thumbnail(path, 100), { cache: 'no-store' })
  return (await send(request).catch(ignoring(404))) !== undefined
}

/** Resolves to the image's path. Uses XMLHttpRequest, because fetch reports no upload progress. */
export function upload(file: File, keep: boolean, onProgress: (percent: number) => void) {
  return new Promise<string>((resolve, reject) => {
    const request = new XMLHttpRequest()
    const headers = commonHeaders()
    let stall: number | undefined
    function restartStallTimer() {
      clearTimeout(stall)
      stall = window.setTimeout(() => request.abort(), STALL_MS)
    }

    request.open('POST', `/upload/blog?keep=${keep}`)
    request.responseType = 'json'
    for (const [name, value] of headers) request.setRequestHeader(name, value)
    request.upload.onprogress = ({ loaded, total }) => {
      restartStallTimer()
      onProgress(Math.round((100 * loaded) / total))
    }
    request.onloadend = () => {
      clearTimeout(stall)
      const body = request.response as (FailureBody & { data?: string }) | null
      if (request.status === NO_ANSWER) reject(new ApiFailure(NO_ANSWER))
      else if (body?.data) resolve(`/imgs${body.data}`)
      else reject(refusal(headers, request.status, body, (name) => request.getResponseHeader(name)))
    }
    const form = new FormData()
    form.append('file', file)
    restartStallTimer()
    request.send(form)
  })
}

/** Nobody waits for this, so a failure is only logged. */
export function deleteUpload(name: string) {
  return api
    .DELETE('/upload/blog', { params: { query: { name } } })
    .catch(ignoring(404))
    .catch((failure: unknown) => console.warn(`Cannot delete ${name}`, failure))
}
