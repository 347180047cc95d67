import { expect } from '@playwright/test'
import { button, cardTitles, comment, confirm, figure, hold, settled, test } from './support'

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

test('a double tap on Follow follows, also when the answer comes between the taps', async ({ page, logIn }) => {
  const [me, author] = [await logIn(page), await logIn()]
  const writes: string[] = []
  page.on('request', (request) => request.method() === 'PUT' && writes.push(request.url()))
  await page.clock.install()
  await page.goto(`/#/users/${author.id}`)
  await expect(button(page, 'Follow')).toBeVisible()
  await page.clock.pauseAt(Date.now() + 60_000)

  await button(page, 'Follow').click()
  await expect(async () => {
    // The cache tells the page of an answer from a timer.
    await page.clock.runFor(1)
    expect(await button(page, 'Unfollow').count()).toBe(1)
  }).toPass({ intervals: [20] })
  await button(page, 'Unfollow').dispatchEvent('click')
  await page.clock.resume()
  await settled(page)

  expect(writes).toHaveLength(1)
  expect(await me.get(`/follow/or/not/${author.id}`)).toBe(true)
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
