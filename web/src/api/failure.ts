import { t } from '@/language/language'

/** A status of 0 means that no answer came, so the request may or may not have taken effect. */
export class ApiFailure extends Error {
  readonly status: number
  readonly code?: string

  constructor(status: number, body?: unknown) {
    const explained = typeof body === 'object' && body !== null && 'errorMsg' in body
    super(explained ? String(body.errorMsg) : t(status === 0 ? 'offline' : 'failed'))
    this.status = status
    if (explained && 'errorCode' in body) this.code = String(body.errorCode)
  }
}

export const failedWith = (failure: unknown, ...statuses: number[]) =>
  failure instanceof ApiFailure && statuses.includes(failure.status)

export const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : t('failed'))
