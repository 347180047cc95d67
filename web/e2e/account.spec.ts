import { expect, type Page } from '@playwright/test'
import {
  bodiesSent,
  button,
  comment,
  confirm,
  field,
  fillInLogin,
  hold,
  newPhone,
  photo,
  sendComment,
  settled,
  tab,
  test,
  type User,
} from './support'

/** Waits for the post's page to load, so that the user's next action is the first request to be refused. */
async function endSession(page: Page, user: User) {
  await expect(field(page, 'Write a comment')).toBeVisible()
  await settled(page)
  await user.call('POST', '/user/logout')
}

test('a comment outlives the end of a session, and is sent after the login', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/401 /)
  const me = await logIn(page)
  await page.goto(`/#/posts/${await me.publish('Open')}`)
  await endSession(page, me)
  await sendComment(page, 'Still here')
  await expect(page.getByText('Your session has ended. Log in, and your comment will be sent.')).toBeVisible()
  await fillInLogin(page, me.phone)

  await expect(comment(page, 'Still here')).toBeVisible()
  await expect(field(page, 'Write a comment')).toHaveValue('')
})

test("one user's comment is not sent when another logs in", async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/401 /)
  const [me, author] = [await logIn(page), await logIn()]
  const id = await author.publish('Open')
  await page.goto(`/#/posts/${id}`)
  await endSession(page, me)
  await sendComment(page, 'Not theirs')
  await fillInLogin(page, newPhone())
  await expect(field(page, 'Write a comment')).toHaveValue('')
  await sendComment(page, 'Theirs')

  await expect(comment(page, 'Theirs')).toBeVisible()
  expect(await author.comments(id)).toMatchObject([{ content: 'Theirs' }])
})

test('a deletion carries on after the login', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/401 /)
  const me = await logIn(page)
  const id = await me.publish('Open')
  await me.comment(id, 'Regretted')
  await page.goto(`/#/posts/${id}`)
  await endSession(page, me)
  await confirm(comment(page, 'Regretted'), 'Delete')
  await expect(page.getByText('Your session has ended. Log in, and it will be deleted.')).toBeVisible()
  await fillInLogin(page, me.phone)

  await expect(page.getByText('No comments yet')).toBeVisible()
})

test('a guest who taps Follow is told why to log in, and then follows', async ({ page, logIn }) => {
  const author = await logIn()
  await page.goto(`/#/users/${author.id}`)
  await button(page, 'Follow').click()
  await expect(page.getByText('Log in to change whom you follow.')).toBeVisible()
  await fillInLogin(page, newPhone())

  await expect(button(page, 'Unfollow')).toBeVisible()
  await expect(button(page, 'Followers 1')).toBeVisible()
})

test('Log out works when the server cannot be reached', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/)
  await logIn(page)
  await page.goto('/#/following')
  await settled(page)
  await page.evaluate(() => localStorage.setItem('tandian.position', '{"x":1,"y":2}'))
  await page.context().setOffline(true)
  await tab(page, 'Me').click()
  await button(page, 'Log out').click()

  await expect(field(page, 'Phone')).toBeVisible()
  expect(await page.evaluate(() => localStorage.getItem('tandian.session'))).toBeNull()
  expect(await page.evaluate(() => localStorage.getItem('tandian.position'))).toBeNull()
})

test('a birthday that replaces a public one is hidden at first too', async ({ page, logIn }) => {
  await (await logIn(page)).call('PUT', '/user/me', { birthday: '1990-05-06' })
  await page.goto('/#/me/edit')
  await button(page, 'Clear').click()
  await page.getByLabel('Birthday').fill('1991-07-08')

  await expect(page.getByLabel('Hide it from others')).toBeChecked()
})

test('Send code counts down', async ({ page }) => {
  await page.clock.install()
  await page.goto('/#/login')
  await field(page, 'Phone').fill(newPhone())
  await button(page, 'Send code').click()
  await expect(button(page, /^Again in (60|5\d) s$/)).toBeDisabled()
  await page.clock.fastForward('00:30')
  await expect(button(page, /^Again in (30|2\d) s$/)).toBeDisabled()
  await page.clock.fastForward('00:30')
  await expect(button(page, 'Send code')).toBeEnabled()
})

test('a profile form sends only what changed, and asks about a field that changed elsewhere too', async ({
  page,
  logIn,
}) => {
  const me = await logIn(page)
  const sent = bodiesSent(page, 'PUT')
  await page.goto('/#/me/edit')
  await field(page, 'City').fill('Hangzhou')
  await field(page, 'About').fill('Mine')
  await me.call('PUT', '/user/me', { nickName: 'Elsewhere', introduce: 'Theirs' })
  await button(page, 'Save').click()

  await expect(field(page, 'Nickname')).toHaveValue('Elsewhere')
  await expect(page.getByRole('region', { name: 'About was changed elsewhere' })).toContainText('Theirs')
  await button(page, 'Use this').click()
  await button(page, 'Save').click()
  await expect(button(page, 'Log out')).toBeVisible()
  expect(sent).toEqual([{ city: 'Hangzhou' }])
})

test('the birthday, the gender and the picture can be cleared', async ({ page, logIn }) => {
  const me = await logIn(page)
  const icon = await me.upload(photo(), true)
  await me.call('PUT', '/user/me', { icon, gender: true, birthday: '1990-05-06' })
  await page.goto('/#/me/edit')
  await page.getByLabel('Birthday').fill('')
  await page.getByLabel('Gender').selectOption('Not set')
  await button(page, 'Remove picture').click()
  await button(page, 'Save').click()

  await expect(button(page, 'Log out')).toBeVisible()
  const info = await me.get(`/user/info/${me.id}`)
  expect(info).not.toHaveProperty('birthday')
  expect(info).not.toHaveProperty('gender')
  expect(await me.get('/user/me')).toMatchObject({ icon: '' })
  await expect.poll(() => me.isServed(icon)).toBe(false)
})

test('the profile form says who sees each field, and hides a new birthday', async ({ page, logIn }) => {
  const [me, other] = [await logIn(page), await logIn()]
  await page.goto('/#/me/edit')
  await page.getByLabel('Birthday').fill('1990-05-06')
  await expect(field(page, 'Nickname')).toHaveAccessibleDescription(/Everyone sees this/)
  await expect(field(page, 'City')).toHaveAccessibleDescription(/Logged-in users see this/)
  await expect(page.getByLabel('Birthday')).toHaveAccessibleDescription('Only you see this')
  await button(page, 'Save').click()

  await expect(button(page, 'Log out')).toBeVisible()
  expect(await me.get(`/user/info/${me.id}`)).toMatchObject({ birthday: '1990-05-06' })
  expect(await other.get(`/user/info/${me.id}`)).not.toHaveProperty('birthday')
})

test('a picture picked during an upload wins, and the one it replaces stops being served', async ({ page, logIn }) => {
  const me = await logIn(page)
  const old = await me.upload(photo(), true)
  await me.call('PUT', '/user/me', { icon: old })
  const release = await hold(page, /\/upload\/blog/)
  await page.goto('/#/me/edit')
  await page.getByLabel('Change picture').setInputFiles(photo(50, 50))
  await page.getByLabel('Change picture').setInputFiles(photo(70, 70))
  release()
  await button(page, 'Save').click()

  await expect(button(page, 'Log out')).toBeVisible()
  await expect(page.locator('main img')).toHaveJSProperty('naturalWidth', 70)
  await expect.poll(() => me.isServed(old)).toBe(false)
})
