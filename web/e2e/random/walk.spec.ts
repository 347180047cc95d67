import { expect, type Locator } from '@playwright/test'
import {
  ADMIN,
  button,
  cardTitles,
  confirm,
  field,
  link,
  scrollToEnd,
  sendComment,
  settled,
  tab,
  test,
  unique,
} from '../support'
import { factsInApi, factsOnScreen } from './facts'

const SEED = Number(process.env.SEED ?? 1)
const STEPS = Number(process.env.STEPS ?? 36)
const PAGE_SIZE = 12

/** The Park-Miller generator. */
function picker(seed: number) {
  let state = seed
  return <T>(choices: T[]) => {
    state = (state * 48_271) % 2_147_483_647
    return choices[state % choices.length] as T
  }
}

interface Step {
  name: string
  /** What the step may act on. It is possible on a screen that has any. */
  targets: Locator
  take: (target: Locator) => Promise<unknown>
}

test(`after each random change or move, the screen says what the API says (seed ${SEED})`, async ({
  page,
  logIn,
  expectedErrors,
}) => {
  test.setTimeout(60_000 + STEPS * 3000)
  expectedErrors.push(/404 .*\/blog\//)
  const pick = picker(SEED)
  const [me, friend, stranger, admin] = await Promise.all([logIn(page), logIn(), logIn(), logIn(undefined, ADMIN)])
  const shopId = await admin.addShop(unique('Corner'))
  // My own list has two pages, so it is reloaded only when a change outdates it.
  const livePosts = new Set(await me.publishNumbered(PAGE_SIZE + 1))
  for (const author of [friend, stranger, me, friend, stranger, me]) {
    const id = await author.publish(`Post ${livePosts.size}`, { shopId })
    livePosts.add(id)
    await pick([friend, stranger]).comment(id, 'First')
  }
  await Promise.all([me.follow(friend), friend.follow(stranger), friend.follow(me), stranger.follow(me)])
  await page.goto('/#/following')

  let serial = 0
  const fresh = (text: string) => `${text} ${++serial}`
  const postId = () => Number(/posts\/(\d+)/.exec(page.url())?.[1])
  const click = (target: Locator) => target.click()
  const main = page.locator('main')

  const leaving = (take: Step['take']) => async (target: Locator) => {
    const address = page.url()
    await take(target)
    await expect(page).not.toHaveURL(address)
  }
  const editing = (label: string, text: string) => async (opener: Locator) => {
    await opener.click()
    await field(page, label).fill(fresh(text))
    await leaving(click)(button(page, 'Save'))
  }

  const moves: Step[] = [
    { name: 'open a post', targets: cardTitles(page), take: leaving(click) },
    { name: 'open a user', targets: main.locator('a[href^="#/users/"]'), take: click },
    { name: 'open the shop', targets: main.locator('a[href^="#/shops/"]'), take: leaving(click) },
    { name: 'choose a list', targets: main.locator('[role=group] > [aria-pressed=false]'), take: leaving(click) },
    { name: 'tap a tab', targets: tab(page, 'Following').or(tab(page, 'Me')), take: click },
    { name: 'go back', targets: button(page, 'Back'), take: leaving(click) },
  ]
  const changes: Step[] = [
    { name: 'like or unlike', targets: button(page, /^Like/), take: click },
    { name: 'follow or unfollow', targets: button(page, /^(Follow|Unfollow)$/), take: click },
    {
      name: 'comment after someone else',
      targets: field(page, 'Write a comment'),
      async take() {
        await stranger.comment(postId(), fresh('Theirs'))
        await sendComment(page, fresh('Mine'))
      },
    },
    {
      name: 'delete a comment',
      targets: page.getByRole('listitem').filter({ has: button(page, 'Delete') }),
      take: (row) => confirm(row, 'Delete'),
    },
    {
      name: 'edit the post',
      targets: link(page, 'Edit'),
      take: editing('Title', 'Edited'),
    },
    {
      name: 'delete the post',
      targets: link(page, 'Edit'),
      take: leaving(() => {
        livePosts.delete(postId())
        return confirm(page, 'Delete')
      }),
    },
    {
      name: 'change my name',
      targets: button(page, 'Edit profile'),
      take: editing('Nickname', 'Name'),
    },
  ]

  async function expectTruth() {
    await expect(async () => {
      if ((await cardTitles(page).count()) === PAGE_SIZE) await scrollToEnd(page)
      const [shown, stored] = await Promise.all([factsOnScreen(page), factsInApi(me, page.url(), livePosts)])
      expect(shown).toEqual(stored)
    }).toPass({ timeout: test.info().project.use.actionTimeout, intervals: [50] })
  }

  const taken: Step[] = []
  for (let n = 1; n <= STEPS; n++) {
    // Moves and changes take turns.
    const counted = await Promise.all(
      (n % 2 ? moves : changes).map(async (step) => ({ step, targets: await step.targets.all() })),
    )
    const possible = counted.filter(({ targets }) => targets.length > 0)
    if (!possible.length) continue
    // The least used first, so that a short walk takes every kind of step.
    const usesOf = (step: Step) => taken.filter((each) => each === step).length
    const fewest = Math.min(...possible.map(({ step }) => usesOf(step)))
    const { step, targets } = pick(possible.filter(({ step }) => usesOf(step) <= fewest + 1))
    taken.push(step)
    await test.step(`${n}. ${step.name}`, async () => {
      // Otherwise the screen and the API could agree only because the change has not happened yet.
      const written = changes.includes(step) && page.waitForResponse((answer) => answer.request().method() !== 'GET')
      await Promise.all([step.take(pick(targets)), written])
      await settled(page)
      await expectTruth()
    })
  }
  test.info().annotations.push({ type: 'steps', description: taken.map(({ name }) => name).join(', ') })
})
