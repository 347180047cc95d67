import { expect, type Locator } from '@playwright/test'
import {
  bodiesSent,
  boxOf,
  button,
  cardTitles,
  comment,
  confirm,
  figure,
  hold,
  link,
  scrollToEnd,
  settled,
  test,
} from './support'

test('two quick taps make up two days, and each shows that it is busy', async ({ page, logIn }) => {
  await logIn(page)
  const release = await hold(page, /\/user\/sign\/makeup/)
  await page.goto('/#/sign-in')
  await expect(figure(page, 'Make-ups left')).toHaveText('3')
  const days = button(page, /Make up/)
  if ((await days.count()) < 2) await button(page, 'Previous month').click()
  await days.nth(0).click()
  await days.nth(1).click()
  await expect(page.locator('button[aria-busy=true]')).toHaveCount(2)
  release()

  await expect(figure(page, 'Make-ups left')).toHaveText('1')
})

/** Taps one spot twice, 300 ms apart by the page's clock. The server answers the first tap in between. */
async function doubleTap(target: Locator) {
  const page = target.page()
  await expect(target).toBeVisible()
  await settled(page)
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000)
  const { x, y, width, height } = await boxOf(target)
  const tap = () => page.mouse.click(x + width / 2, y + height / 2)

  const answer = page.waitForResponse((response) => response.request().method() === 'PUT')
  await tap()
  await (await answer).finished()
  // Each round trip lets the page receive whatever it has asked for since.
  for (let elapsed = 0; elapsed < 300; elapsed += 50) {
    await page.clock.runFor(50)
    await page.evaluate(() => fetch('/shop-type/list').then((response) => response.text()))
  }
  await tap()
  await page.clock.resume()
}

test('a double tap on Follow follows, also when the answer comes between the taps', async ({ page, logIn }) => {
  const [, author] = [await logIn(page), await logIn()]
  const writes = bodiesSent(page, 'PUT')
  await page.clock.install()
  await page.goto(`/#/users/${author.id}`)
  await doubleTap(button(page, 'Follow'))

  await expect(button(page, 'Unfollow')).toBeEnabled()
  expect(writes).toHaveLength(1)
})

test('a double tap on Unfollow in a list spares the person below', async ({ page, logIn }) => {
  const [me, one, another] = await Promise.all([logIn(page), logIn(), logIn()])
  await Promise.all([me.follow(one), me.follow(another)])
  const writes = bodiesSent(page, 'PUT')
  await page.clock.install()
  await page.goto('/#/me?list=following')
  await doubleTap(button(page, 'Unfollow').first())

  await expect(page.getByRole('listitem')).toHaveCount(1)
  expect(writes).toHaveLength(1)
})

test('an action that gets no answer is busy, and then times out', async ({ page, logIn }) => {
  const me = await logIn(page)
  await page.clock.install()
  await hold(page, /\/blog\/like\//)
  await page.goto(`/#/posts/${await me.publish('Slow')}`)
  await button(page, 'Like 0').click()
  await expect(button(page, 'Like 0')).toHaveAttribute('aria-busy', 'true')
  await page.clock.fastForward('00:16')

  await expect(page.getByRole('alert')).toContainText('Cannot reach the server')
  await expect(button(page, 'Like 0')).toBeEnabled()
})

test('acting on something that is already gone just removes it', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/404 .*\/blog\//)
  const me = await logIn(page)
  const [kept, gone] = [await me.publish('Kept'), await me.publish('Gone')]
  const commentId = await me.comment(kept, 'Withdrawn')
  await page.goto('/#/me')
  await expect(cardTitles(page)).toHaveText(['Gone', 'Kept'])
  await me.call('DELETE', `/blog/${gone}`)
  await button(page, 'Like 0').first().click()
  await expect(cardTitles(page)).toHaveText(['Kept'])

  await cardTitles(page).click()
  await expect(comment(page, 'Withdrawn')).toBeVisible()
  await me.call('DELETE', `/blog/comments/${commentId}`)
  await confirm(comment(page, 'Withdrawn'), 'Delete')
  await expect(page.getByText('No comments yet')).toBeVisible()
  expect(await page.getByRole('alert').count()).toBe(0)
})

test('the card of a post that turns out to be gone is not there on Back', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/404 .*\/blog\//)
  const author = await logIn()
  const [first] = await author.publishNumbered(14)
  await page.goto(`/#/users/${author.id}`)
  await scrollToEnd(page)
  await author.call('DELETE', `/blog/${first}`)
  await link(page, /Number 1$/).click()
  await expect(page.getByRole('alert')).toBeVisible()
  await page.goBack()

  await expect(cardTitles(page)).toHaveCount(13)
})
