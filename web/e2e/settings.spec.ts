import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import {
  button,
  cardTitles,
  expectAccessible,
  field,
  logInByCode,
  newPhone,
  OTHERS_PHOTO_GONE,
  test,
  unique,
} from './support'

test('a reader mutes and blocks from a post, and undoes both under Settings', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  const [reader, author] = [await logIn(page), await logIn()]
  const title = unique('Unwelcome')
  const post = await author.publish(title)
  await reader.follow(author)
  // The mute reloads the post, and the block can overtake that.
  expectedErrors.push(new RegExp(`404 .*/blog/(likes/)?${post}\\b`))

  await page.goto(`/#/posts/${post}`)
  await button(page, 'Block or mute').click()
  await expect(button(page, 'Mute')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Mute').click()
  await expect.poll(() => reader.get('/blog/of/follow')).toBeUndefined()
  await button(page, 'Block or mute').click()
  await button(page, 'Block').click()
  await expect(page.getByText('You have blocked this user.')).toBeVisible()
  await expect(cardTitles(page)).toHaveCount(0)

  for (const [list, undo] of [
    ['Blocked', 'Unblock'],
    ['Muted', 'Unmute'],
  ] as const) {
    await page.goto('/#/me')
    await button(page, 'Settings').click()
    await button(page, list).click()
    await button(page, undo).click()
    await expect(button(page, undo)).toHaveCount(0)
  }
  await page.goto(`/#/users/${author.id}`)
  await expect(cardTitles(page)).toHaveText([title])
})

test('a user ends another session, downloads their data and changes their number', async ({ page, request, logIn }) => {
  const user = await logIn(page)
  const stolen = await logInByCode(request, user.phone)
  await page.goto('/#/me/settings')
  await expect(page.getByText('This device')).toBeVisible()
  await expectAccessible(page)

  await button(page, 'End').click()
  await expect(button(page, 'End')).toHaveCount(0)
  expect((await request.get('/user/me', { headers: { authorization: stolen } })).status()).toBe(401)

  const saved = page.waitForEvent('download')
  await button(page, 'Download my data').click()
  expect((await readFile(await (await saved).path())).toString('latin1')).toContain('index.html')

  const phone = newPhone()
  await button(page, 'Change number').click()
  await button(page, 'Send code').first().click()
  await expect(field(page, 'Code to your current number')).toHaveValue(/^\d{6}$/)
  await field(page, 'New number').fill(phone)
  await button(page, 'Send code').click()
  await expect(field(page, 'Code to the new number')).toHaveValue(/^\d{6}$/)
  await expectAccessible(page)
  await button(page, 'Change number').click()
  await expect(page.getByText('Your number has been changed.')).toBeVisible()
  expect((await logIn(undefined, phone)).id).toBe(user.id)
})

test('deletion says what goes and when, and logs the user out', async ({ page, request, logIn, expectedErrors }) => {
  expectedErrors.push(OTHERS_PHOTO_GONE)
  const user = await logIn(page)
  await page.goto('/#/me/deletion')
  await expect(page.getByText(/At \d{4}-\d\d-\d\d \d\d:\d\d, your number, profile, posts/)).toBeVisible()
  await expectAccessible(page)

  await button(page, 'Send code').click()
  await button(page, 'Delete account').click()

  await expect(page.getByText('Log in before then to undo it.')).toBeVisible()
  await expect(page).toHaveURL(/#\/$/)
  expect((await request.get(`/user/${user.id}`)).status()).toBe(404)
})
