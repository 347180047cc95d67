import { commonHeaders, refusal } from './client'
import { ApiFailure } from './failure'

/** Only our own uploads: an imported shop may name images on any origin. */
export const imagesIn = (joined: string) =>
  joined.split(',').filter((path) => /^\/imgs\/blogs\/[\w/-]+\.\w+$/.test(path))

export const thumbnail = (path: string, width: 100 | 200 | 400 | 800) => `${path}?w=${width}`

/** Resolves to the image's path. Uses XMLHttpRequest, because fetch reports no upload progress. */
export function upload(file: File, options: { keep?: boolean; onProgress?: (percent: number) => void }) {
  return new Promise<string>((resolve, reject) => {
    const request = new XMLHttpRequest()
    request.open('POST', `/upload/blog?keep=${options.keep ?? false}`)
    request.responseType = 'json'
    for (const [name, value] of commonHeaders()) request.setRequestHeader(name, value)
    request.upload.onprogress = ({ loaded, total }) => options.onProgress?.(Math.round((100 * loaded) / total))
    request.onerror = () => reject(new ApiFailure(0))
    request.onload = () => {
      const body = request.response as { data?: string } | null
      if (request.status === 200 && body?.data) resolve(`/imgs${body.data}`)
      else reject(refusal(request.status, body))
    }
    const form = new FormData()
    form.append('file', file)
    request.send(form)
  })
}
