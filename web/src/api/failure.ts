import { t, type TextKey } from '@/language/language'

/** The status of a request that got no answer, and so may or may not have taken effect. */
export const NO_ANSWER = 0

export interface FailureBody {
  errorCode?: string
  errorMsg?: string
}

export type HeaderReader = (name: string) => string | null

/** The server words these errors for programmers, so the client has its own text, and knows the field. */
const REWORDED: Record<string, { text: TextKey; field?: string }> = {
  BLOG_CHANGED: { text: 'postChanged' },
  BLOG_NOT_FOUND: { text: 'postGone' },
  USER_NOT_FOUND: { text: 'userGone' },
  SHOP_NOT_FOUND: { text: 'shopGone' },
  COMMENT_NOT_FOUND: { text: 'commentGone' },
  VERSION_CHANGED: { text: 'versionChanged' },
  PARENT_NOT_FOUND: { text: 'parentGone' },
  IMAGE_PATH_INVALID: { text: 'photosExpired' },
  IMPORT_CHARSET: { text: 'wrongCharset', field: 'charset' },
}

export class ApiFailure extends Error {
  readonly status: number
  readonly code?: string
  /** The API's name of the field that the error is about. */
  readonly field?: string
  readonly retryAfterSeconds?: number

  constructor(status: number, body?: FailureBody | null, header?: HeaderReader) {
    const reworded = REWORDED[body?.errorCode ?? '']
    super(reworded ? t(reworded.text) : (body?.errorMsg ?? t(status === NO_ANSWER ? 'offline' : 'failed')))
    this.status = status
    this.code = body?.errorCode
    this.field = reworded ? reworded.field : (header?.('X-Error-Field') ?? undefined)
    this.retryAfterSeconds = Number(header?.('Retry-After')) || undefined
  }
}

/** Whether the failure has one of these statuses or error codes. */
export const failedWith = (failure: unknown, ...reasons: (number | string)[]) =>
  failure instanceof ApiFailure && reasons.some((reason) => reason === failure.status || reason === failure.code)

export const isGone = (failure: unknown) => failedWith(failure, 404)

/** Whether the same request may succeed later. */
export const isTemporary = (failure: unknown) =>
  failure instanceof ApiFailure && (failedWith(failure, NO_ANSWER, 429) || failure.status >= 500)

export const fieldOf = (failure: unknown) => (failure instanceof ApiFailure ? failure.field : undefined)

/** Puts the label in the place of the field's API name, which an English message has. */
export const withLabel = (failure: Error, field: string, label: string) =>
  failure.message.replace(new RegExp(`\\b${field}\\b`, 'g'), () => label)

/** For `catch`: turns a failure with one of these statuses or error codes into `undefined`. */
export const ignoring =
  (...reasons: (number | string)[]) =>
  (failure: unknown) => {
    if (!failedWith(failure, ...reasons)) throw failure
    return undefined
  }
