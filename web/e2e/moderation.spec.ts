import { expect } from '@playwright/test'
import { ADMIN, button, comment, expectAccessible, field, heading, link, test, unique } from './support'

test('a user reports spam, the operator bans its author in three actions, and it is gone for everyone', async ({
  page,
  newPage,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/404/)
  const spammer = await logIn()
  const title = unique('Cheap watches')
  const [spam, otherSpam] = [await spammer.publish(title), await spammer.publish('More watches')]
  await logIn(page)
  await page.goto(`/#/posts/${spam}`)
  await button(page, 'Report').click()
  await expectAccessible(page)
  await button(page, 'Send report').click()
  await expect(page.getByText('A moderator will look at it')).toBeVisible()

  const operator = await newPage()
  await logIn(operator, ADMIN)
  await operator.goto('/#/me')
  await button(operator, 'Console').click()
  const entry = operator.getByRole('listitem').filter({ hasText: title })
  await button(entry, 'Ban author').click()
  await button(operator.getByRole('dialog'), 'Ban').click()
  await expect(entry).toHaveCount(0)

  const guest = await newPage()
  for (const [reader, id] of [
    [page, otherSpam],
    [guest, spam],
  ] as const) {
    await reader.goto(`/#/posts/${id}`)
    await expect(reader.getByText('This post is gone')).toBeVisible()
  }
})

test('the keys hide and keep, and the author sees the reason and their photo', async ({ page, newPage, logIn }) => {
  const authorPage = await newPage()
  const [author, reporter] = [await logIn(authorPage), await logIn()]
  const [title, text] = [unique('Rude'), unique('Harmless')]
  const post = await author.publish(title, { images: await author.upload() })
  const commentId = await author.comment(post, text)
  await reporter.call('POST', '/reports', { target: `blog:${post}`, reason: 'abuse' })
  await reporter.call('POST', '/reports', { target: `comment:${commentId}`, reason: 'other' })
  await logIn(page, ADMIN)
  await page.goto('/#/console')
  await expect(comment(page, text)).toBeVisible()
  await expectAccessible(page)

  for (const [words, key] of [
    [title, 'h'],
    [text, 'a'],
  ] as const) {
    await page.getByText(words).click()
    await page.keyboard.press(key)
    await expect(page.getByText(words)).toHaveCount(0)
  }

  await authorPage.goto(`/#/posts/${post}`)
  await expect(authorPage.getByText('Hidden by a moderator. Abuse')).toBeVisible()
  await expect(authorPage.getByRole('img', { name: 'Photo 1' })).not.toHaveJSProperty('naturalWidth', 0)
  await expect(comment(authorPage, text)).not.toContainText('Hidden')
})

test('an admin saves words, approves what they hold, and finds that in the log and the figures', async ({
  page,
  logIn,
}) => {
  const [admin, author] = [await logIn(page, ADMIN), await logIn()]
  const word = unique('Heldword')
  await page.goto('/#/console/words')
  await field(page, 'Hold for review').fill(`${word}, 另一个词\n`)
  await button(page, 'Save').click()
  await expect(page.getByText('2 saved')).toBeVisible()
  const post = await author.publish(word)
  await admin.call('PUT', '/admin/words', { hold: [], refuse: [] })

  await page.goto(`/#/console/users/${author.id}`)
  await button(page, 'Approve').click()
  await expect(page.getByText('Under review')).toHaveCount(0)
  await expectAccessible(page)
  await link(page, 'Log').click()
  await expect(page.getByRole('row', { name: `blog:${post}` }).first()).toContainText('Approve')
  await link(page, 'Figures').click()
  await expect(page.getByRole('img', { name: 'Posts, Comments' })).toBeVisible()
  await expectAccessible(page)
})

test('only a moderator loads the console, and a new one finds it without logging in again', async ({ page, logIn }) => {
  const [user, admin] = [await logIn(page), await logIn(undefined, ADMIN)]
  const scripts: string[] = []
  page.on('request', (request) => scripts.push(request.url()))
  await page.goto('/#/console')
  await expect(heading(page, 'Only a moderator can open this page')).toBeVisible()
  expect(scripts.join()).not.toContain('ConsolePage')

  await admin.call('PUT', `/admin/moderators/${user.id}/true`)
  await page.goto('/#/me')
  await button(page, 'Console').click()

  await expect(heading(page, 'Queue')).toBeVisible()
  await expect(link(page, 'Words')).toHaveCount(0)
})
