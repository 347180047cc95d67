import { expect } from '@playwright/test'
import {
  ADMIN,
  button,
  confirm,
  expectAccessible,
  field,
  figure,
  fillInLogin,
  link,
  newPhone,
  OTHERS_PHOTO_GONE,
  photo,
  scrollToEnd,
  test,
  unique,
  untilFound,
} from './support'

test('an author publishes, and a follower sees the pill, scrolls, likes and comments', async ({
  page: author,
  newPage,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/404 .*\/blog\//)
  const reader = await newPage()
  await reader.clock.install()
  const [writer] = await Promise.all([logIn(author), logIn(reader)])
  await Promise.all([author.goto('/#/me'), reader.goto('/#/me')])
  const [name, title] = [unique('Author'), unique('Noodles')]

  await test.step('the author edits their profile', async () => {
    await button(author, 'Edit profile').click()
    await field(author, 'Nickname').fill(name)
    await author.getByLabel('Change picture').setInputFiles(photo())
    await expect(author.locator('main img')).toBeVisible()
    await expectAccessible(author)
    await button(author, 'Save').click()
    await expect(author.getByRole('heading', { name })).toBeVisible()
    for (let n = 1; n <= 26; n++) await writer.call('POST', '/blog', { title: `Earlier ${n}`, content: 'Text' })
  })

  await test.step('the reader follows', async () => {
    await link(reader, 'Following').click()
    await expect(reader.getByText('Posts by people you follow')).toBeVisible()
    await reader.goto(`/#/users/${writer.id}`)
    await button(reader, 'Follow').click()
    await button(reader, 'Followers 1').click()
    await expect(reader.getByRole('listitem')).toHaveCount(1)
    await expectAccessible(reader)
    await expect(async () => {
      await reader.goto('/#/following')
      await reader.reload()
      await expect(reader.getByRole('article').first()).toContainText('Earlier 26', { timeout: 3000 })
    }).toPass()
  })

  await test.step('the author publishes with a photo', async () => {
    await link(author, 'Post').click()
    await author.getByLabel('Add photos').setInputFiles(photo())
    await field(author, 'Title').fill(title)
    await field(author, 'Text').fill('Worth the queue.')
    await expect(author.getByRole('img', { name: 'Photo 1' })).toBeVisible()
    await expectAccessible(author)
    await button(author, 'Publish').click()
    await expect(author.getByRole('heading', { name: title })).toBeVisible()
    await expect(author.getByRole('img', { name: 'Photo 1' })).toHaveJSProperty('naturalWidth', 390)
  })

  await test.step('the pill brings the post', async () => {
    await expect(async () => {
      await reader.clock.fastForward(10_000)
      await expect(button(reader, /New posts/)).toBeVisible({ timeout: 1000 })
    }).toPass()
    await expectAccessible(reader)
    await button(reader, /New posts/).click()
    await expect(reader.getByRole('article').first()).toContainText(title)
    await expect(button(reader, /New posts/)).toBeHidden()
  })

  await test.step('the feed scrolls to its end, and Back returns to the same place', async () => {
    await scrollToEnd(reader)
    await expect(reader.getByRole('article')).toHaveCount(27)
    const card = link(reader, /Earlier 9$/)
    await card.evaluate((element) => element.scrollIntoView({ block: 'center' }))
    await card.click({ trial: true })
    const position = await reader.evaluate(() => scrollY)
    expect(position).toBeGreaterThan(1000)
    await card.click()
    await expect(reader.getByRole('heading', { level: 1, name: 'Earlier 9' })).toBeVisible()
    await reader.goBack()
    await expect.poll(() => reader.evaluate(() => scrollY)).toBe(position)
  })

  await test.step('the reader likes and comments by keyboard', async () => {
    await link(reader, title).press('Enter')
    await expect(reader.getByRole('heading', { level: 1, name: title })).toBeVisible()
    await button(reader, 'Like 0').press('Space')
    await expect(reader.getByRole('list', { name: 'First to like' }).getByRole('link')).toHaveCount(1)
    await field(reader, 'Write a comment').fill('Going tomorrow')
    await reader.keyboard.press('Enter')
    await expect(reader.getByText('Going tomorrow')).toBeVisible()
    await expectAccessible(reader)
    await reader.goBack()
    await expect(button(reader, 'Like 1')).toHaveAttribute('aria-pressed', 'true')
  })

  await test.step('the author reads the comment and the chart', async () => {
    await author.reload()
    await expect(author.getByText('Going tomorrow')).toBeVisible()
    await link(author, 'Numbers').click()
    await expect(async () => {
      await button(author, 'Refresh').click()
      await expect(figure(author, 'Visitors')).toHaveText('2', { timeout: 1000 })
    }).toPass()
    await button(author, '30 days').click()
    const bars = author.getByRole('img', { name: 'Visitors and views by day' }).locator('rect.series-1')
    await expect(bars).toHaveCount(30)
    await expect(bars.filter({ visible: true }).last()).toBeVisible()
    await expectAccessible(author)
  })

  await test.step('the author edits and deletes', async () => {
    await button(author, 'Back').click()
    await link(author, 'Edit').click()
    await field(author, 'Title').fill('Better noodles')
    await button(author, 'Save').click()
    await expect(author.getByRole('heading', { name: 'Better noodles' })).toBeVisible()
    await confirm(author, 'Delete')
    await link(author, 'Me').click()
    await expect(author.getByRole('article').first()).toContainText('Earlier 26')
  })
})

test('an admin imports shops, and a user finds one nearby and posts about it', async ({
  page: admin,
  newPage,
  logIn,
}) => {
  const user = await newPage()
  await Promise.all([admin.goto('/#/me'), logIn(user)])
  await Promise.all([fillInLogin(admin, ADMIN), user.goto('/#/me')])
  const name = unique('Tea house')
  // In China, where a mistaken datum would move the shop by hundreds of metres, and apart from an earlier run's shop.
  const [x, y] = [90 + (Date.now() % 1000) / 100, 35.5]
  const csv = `name,x,y,type,images\n${name},${x},${y + 0.001},1,https://images.invalid/a.jpg\nNowhere,${x},north,1,\n`

  await expect(button(user, 'Log out')).toBeVisible()
  await expect(button(user, 'Import shops')).toBeHidden()
  await button(admin, 'Import shops').click()
  await admin
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'shops.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) })
  await admin.getByLabel('Datum').selectOption('WGS-84')
  await button(admin, 'Import').click()
  await expect(figure(admin, 'Created')).toHaveText('1')
  await expect(admin.getByRole('rowheader')).toHaveText('3')
  await expectAccessible(admin)

  await user.context().grantPermissions(['geolocation'])
  await user.context().setGeolocation({ longitude: x, latitude: y })
  await link(user, 'Nearby').click()

  await user.getByLabel('Radius').selectOption('500 m')
  await expect(link(user, new RegExp(name))).toContainText('111 m')
  await expect(user.getByRole('region', { name: 'Map' }).getByTitle(name)).toHaveText('1')
  await expectAccessible(user)

  await untilFound(user, 'shops', name)
  await link(user, 'Post').click()
  await field(user, 'Title').fill('Good tea')
  await field(user, 'Text').fill('And quiet.')
  await button(user, 'Choose a shop').click()
  await user.getByLabel('Shop name').fill(name)
  await expect(user.getByRole('dialog').locator('strong')).toHaveText([name])
  await expectAccessible(user)
  await button(user, new RegExp(name)).click()
  await button(user, 'Publish').click()
  await link(user, new RegExp(name)).click()
  await expect(link(user, /Good tea/)).toBeVisible()
  await expectAccessible(user)

  await admin.goto('/#/numbers')
  await expect(figure(admin, 'Views')).toHaveText(/^[1-9]/)
})

test('a user signs in, makes up yesterday and logs out', async ({ page, expectedErrors }) => {
  expectedErrors.push(OTHERS_PHOTO_GONE)
  await page.goto('/#/me')
  await fillInLogin(page, newPhone())
  await button(page, 'Daily sign-in').click()
  await button(page, 'Sign in today').click()
  await expect(figure(page, 'Streak')).toHaveText('1')
  if ((await button(page, /Make up/).count()) === 0) {
    await button(page, 'Previous month').click()
  }
  await button(page, /Make up/)
    .last()
    .click()
  await expect(figure(page, 'Streak')).toHaveText('2')
  await expect(figure(page, 'Make-ups left')).toHaveText('2')
  await expectAccessible(page)

  await link(page, 'Discover').click()
  await link(page, 'Following').click()
  await link(page, 'Me').click()
  await button(page, 'Log out').click()
  await expect(field(page, 'Phone')).toHaveValue('')
  await expectAccessible(page)
  await page.goBack()
  await expect(page).toHaveURL(/login\?next=\/following/)
  await page.goBack()
  await expect(page).toHaveTitle('Discover · Tandian')
})
