import type { Page } from '@playwright/test'
import type { Comment, ListedUser, Post } from '@/api/types'
import type { User } from '../support'

/** What a screen says, as lines of text by topic. A topic that is not on the screen has no lines. */
type Facts = Record<'heading' | 'follow' | 'counts' | 'cards' | 'people' | 'post' | 'comments', string[]>

const NOTHING: Facts = { heading: [], follow: [], counts: [], cards: [], people: [], post: [], comments: [] }

export function factsOnScreen(page: Page): Promise<Facts> {
  return page.locator('main').evaluate((main) => {
    const textsIn = (root: Element, selector: string) =>
      [...root.querySelectorAll(selector)].map((each) => each.textContent.replace(/\s+/g, ' ').trim())
    const lines = (rows: string, cells: string) =>
      [...main.querySelectorAll(rows)].map((row) => textsIn(row, cells).join('|'))
    const liked = (row: Element) => row.querySelector('.like')?.getAttribute('aria-pressed')
    const withLike = (rows: string, cells: string) =>
      [...main.querySelectorAll(rows)].map((row) => [...textsIn(row, `${cells}, .like`), liked(row)].join('|'))
    return {
      heading: textsIn(main, 'h1:not(.unseen), section h2, [role=alert]'),
      follow: textsIn(main, 'button:not(li *)').filter((text) => /^(Follow|Unfollow)$/.test(text)),
      counts: textsIn(main, '[role=group] button').filter((text) => /^Follow(ers|ing) /.test(text)),
      cards: withLike('article:has(h2)', 'h2, .byline .one-line'),
      people: lines('li.card', '.name, button'),
      post: withLike('article:has(h1)', '.typed'),
      comments: lines('section li', 'a > :last-child, .typed'),
    }
  })
}

const followLabel = (following: boolean) => (following ? 'Unfollow' : 'Follow')
const likeOf = ({ liked, isLike }: Post) => `Like ${liked}|${isLike}`
const cardOf = (post: Post) => `${post.title}|${post.name}|${likeOf(post)}`

/** What the screen at this address should say to this user. `livePosts` are the ids of those not deleted. */
export async function factsInApi(me: User, address: string, livePosts: Set<number>): Promise<Facts> {
  const { pathname, searchParams } = new URL(new URL(address).hash.slice(1), address)
  const [, screen, param] = pathname.split('/')
  const id = screen === 'me' ? me.id : Number(param)

  if (screen === 'following') {
    const feed = await me.get<{ list: Post[] } | undefined>('/blog/of/follow?size=50')
    return { ...NOTHING, cards: feed?.list.map(cardOf) ?? [] }
  }
  if (screen === 'shops')
    return { ...NOTHING, cards: (await me.get<Post[]>(`/blog/of/shop?id=${id}&size=50`)).map(cardOf) }
  if (screen === 'posts') return livePosts.has(id) ? postFacts(me, id) : { ...NOTHING, heading: ['This post is gone'] }
  return profileFacts(me, id, searchParams.get('list'))
}

async function postFacts(me: User, id: number): Promise<Facts> {
  const [post, { list }] = await Promise.all([
    me.get<Post>(`/blog/${id}`),
    me.get<{ list: Comment[] }>(`/blog/${id}/comments?size=50`),
  ])
  return {
    ...NOTHING,
    heading: [post.title, `Comments ${post.comments}`],
    follow: post.userId === me.id ? [] : [followLabel(post.following)],
    post: [`${post.content}|${likeOf(post)}`],
    comments: list.map(({ name, content }) => `${name}|${content}`),
  }
}

async function profileFacts(me: User, id: number, list: string | null): Promise<Facts> {
  const [{ nickName }, { fans, followee }, following] = await Promise.all([
    me.get<{ nickName: string }>(`/user/${id}`),
    me.get<{ fans: number; followee: number }>(`/user/info/${id}`),
    me.get<boolean>(`/follow/or/not/${id}`),
  ])
  const facts = {
    ...NOTHING,
    heading: [nickName],
    follow: id === me.id ? [] : [followLabel(following)],
    counts: [`Followers ${fans}`, `Following ${followee}`],
  }
  if (!list) return { ...facts, cards: (await me.get<Post[]>(`/blog/of/user?id=${id}&size=50`)).map(cardOf) }

  const answer = await me.get<ListedUser[] | { list: ListedUser[] }>(`/follow/${list}/${id}`)
  const people = Array.isArray(answer) ? answer : answer.list
  const lineOf = (user: ListedUser) =>
    user.id === me.id ? user.nickName : `${user.nickName}|${followLabel(user.following)}`
  return { ...facts, people: people.map(lineOf) }
}
