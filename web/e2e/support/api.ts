import { randomInt } from 'node:crypto'
import { expect, type APIRequestContext, type Page } from '@playwright/test'
import type { NewPost, Post } from '@/api/types'
import { photo } from './photo'

export const ADMIN = '13800000000'

// The stack holds other data, and may hold that of an earlier run.
const digits = () => String(randomInt(100_000_000)).padStart(8, '0')
export const newPhone = () => `177${digits()}`
export const unique = (text: string) => `${text} ${digits()}`

const HEADERS = { 'X-Api-Style': 'plain', 'X-No-View': '1' }

async function call<T>(request: APIRequestContext, path: string, options: Parameters<typeof request.fetch>[1]) {
  const response = await request.fetch(path, { ...options, headers: { ...HEADERS, ...options?.headers } })
  if (!response.ok()) throw new Error(`${path} answered ${response.status()}: ${await response.text()}`)
  return ((await response.json()) as { data: T }).data
}

export async function logInByCode(request: APIRequestContext, phone: string) {
  const code = await call<string>(request, `/user/code?phone=${phone}`, { method: 'POST' })
  return call<string>(request, '/user/login', { method: 'POST', data: { phone, code } })
}

/** A user who acts through the API, as if on another device. Nothing that they ask for counts as a view. */
export class User {
  private constructor(
    private readonly request: APIRequestContext,
    readonly phone: string,
    readonly token: string,
    readonly id: number,
  ) {}

  static async logIn(request: APIRequestContext, phone = newPhone()) {
    const token = (phone === ADMIN && process.env.ADMIN_TOKEN) || (await logInByCode(request, phone))
    const { id } = await call<{ id: number }>(request, '/user/me', { headers: { authorization: token } })
    return new User(request, phone, token, id)
  }

  call<T>(method: string, path: string, data?: object) {
    return call<T>(this.request, path, { method, data, headers: { authorization: this.token } })
  }

  get<T>(path: string) {
    return this.call<T>('GET', path)
  }

  publish(title: string, rest: Partial<NewPost> = {}) {
    return this.call<number>('POST', '/blog', { title, content: 'Text', ...rest })
  }

  /** Publishes "Number 1" first. Resolves to the ids in that order. */
  async publishNumbered(count: number) {
    const ids = []
    for (let n = 1; n <= count; n++) ids.push(await this.publish(`Number ${n}`))
    return ids
  }

  posts() {
    return this.get<Post[]>('/blog/of/me?size=50')
  }

  comment(postId: number, content: string) {
    return this.call<number>('POST', `/blog/${postId}/comments`, { content })
  }

  async comments(postId: number) {
    const { list } = await this.get<{ list: { id: number; content: string }[] }>(`/blog/${postId}/comments?size=50`)
    return list
  }

  follow(other: User) {
    return this.call('PUT', `/follow/${other.id}/true`)
  }

  rename(nickName: string) {
    return this.call('PUT', '/user/me', { nickName })
  }

  async upload(file = photo(), keep = false) {
    const options = { method: 'POST', multipart: { file }, headers: { authorization: this.token } }
    return `/imgs${await call<string>(this.request, `/upload/blog?keep=${keep}`, options)}`
  }

  async isServed(imagePath: string) {
    return (await this.request.get(imagePath)).ok()
  }

  /** For an admin. The shop is in the South Pacific, away from those that other tests search for. */
  addShop(name: string, rest: object = {}) {
    return this.call<number>('POST', '/shop', { name, typeId: 1, x: -140, y: -40, ...rest })
  }
}

/** Waits until the search index has something, which takes it a moment. */
export async function untilFound({ request }: Page, kind: 'shops' | 'posts' | 'users', q: string) {
  const find = () => call<{ list: unknown[] }>(request, `/search/${kind}`, { params: { q } })
  await expect(async () => expect((await find()).list).not.toEqual([])).toPass()
}
