import { expect, type Page } from '@playwright/test'
import { addDays } from '../src/ui/dates'
import {
  ADMIN,
  button,
  cardTitles,
  comment,
  confirm,
  field,
  figure,
  heading,
  hold,
  link,
  photo,
  scrollOf,
  scrollToEnd,
  sendComment,
  settled,
  tab,
  test,
  unique,
  untilFound,
} from './support'

test('the heading equals the comments while two people write and the author deletes', async ({ page, logIn }) => {
  const [author, other] = [await logIn(page), await logIn()]
  const id = await author.publish('Open')
  await page.goto(`/#/posts/${id}`)
  await expect(heading(page, 'Comments 0')).toBeVisible()
  async function expectComments(count: number) {
    await expect(page.getByRole('listitem')).toHaveCount(count)
    await expect(heading(page, `Comments ${count}`)).toBeVisible()
  }

  for (const turn of [1, 2]) {
    await other.comment(id, `Theirs ${turn}`)
    await sendComment(page, `Mine ${turn}`)
    await expectComments(2 * turn)
  }
  await confirm(comment(page, 'Theirs 1'), 'Delete')
  await expectComments(3)
})

test('the feed loses and gains an author on Back', async ({ page, logIn }) => {
  const [me, author] = [await logIn(page), await logIn()]
  await author.publishNumbered(14)
  await me.follow(author)
  await page.goto('/#/following')
  // A list of several pages is reloaded only if the change outdates it.
  await scrollToEnd(page)
  await link(page, /Number 1$/).click()
  await button(page, 'Unfollow').click()
  await expect(button(page, 'Follow')).toBeVisible()
  await page.goBack()
  await expect(page.getByText('Posts by people you follow')).toBeVisible()

  await page.goForward()
  await button(page, 'Follow').click()
  await expect(button(page, 'Unfollow')).toBeVisible()
  await page.goBack()
  await expect(cardTitles(page).first()).toHaveText('Number 14')
})

for (const list of ['Following', 'In common']) {
  test(`${list} is shorter after Unfollow and Back`, async ({ page, logIn }) => {
    const [me, friend, kept, dropped] = await Promise.all([logIn(page), logIn(), logIn(), logIn()])
    await Promise.all([kept.rename('Kept'), dropped.rename('Dropped')])
    for (const follower of [me, friend]) await Promise.all([follower.follow(kept), follower.follow(dropped)])
    await page.goto(list === 'Following' ? '/#/me' : `/#/users/${friend.id}`)
    await button(page, new RegExp(`^${list}`)).click()
    await link(page, 'Dropped').click()
    await expect(heading(page, 'Dropped')).toBeVisible()
    await button(page, 'Unfollow').click()
    await expect(button(page, 'Follow')).toBeVisible()
    await page.goBack()

    await expect(page.getByRole('listitem')).toHaveText([/Kept/])
    await expect(button(page, list === 'Following' ? 'Following 1' : 'Following 2')).toBeVisible()
  })
}

test('a new name and picture show on the cards that Back returns to', async ({ page, logIn }) => {
  await (await logIn(page)).publishNumbered(14)
  await page.goto('/#/me')
  await scrollToEnd(page)
  await button(page, 'Edit profile').click()
  await field(page, 'Nickname').fill('Renamed')
  await page.getByLabel('Change picture').setInputFiles(photo())
  await expect(page.locator('main img')).toBeVisible()
  await button(page, 'Save').click()

  await expect(link(page, 'Renamed').locator('img')).toHaveCount(14)
})

test('a post that was moved or deleted is gone from the pages that Back returns to', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/404 .*\/blog\//)
  const [me, admin] = [await logIn(page), await logIn(undefined, ADMIN)]
  const shopId = await admin.addShop(unique('Old shop'))
  const id = await me.publish('Moving', { shopId })
  await page.goto(`/#/shops/${shopId}`)
  await link(page, /Moving/).click()
  await link(page, 'Edit').click()
  await button(page, 'Remove').click()
  await button(page, 'Save').click()
  await expect(heading(page, 'Moving')).toBeVisible()
  await page.goBack()
  await expect(page.getByText('No posts yet')).toBeVisible()

  await page.goForward()
  await page.locator(`main a[href="#/users/${me.id}"]`).click()
  await link(page, /Moving/).click()
  await confirm(page, 'Delete')
  await expect(page.getByText('No posts yet')).toBeVisible()
  await page.goBack()
  await expect(page).toHaveURL(new RegExp(`posts/${id}$`))
  await expect(page.getByRole('alert')).toHaveText('This post is gone')
  await expect(link(page, 'Edit')).toBeHidden()
})

test('a profile skips no post when its author deletes one during the scroll', async ({ page, logIn }) => {
  const author = await logIn()
  const ids = await author.publishNumbered(14)
  await page.goto(`/#/users/${author.id}`)
  await expect(cardTitles(page)).toHaveCount(12)
  await author.call('DELETE', `/blog/${ids[13]}`)
  await scrollToEnd(page)

  await expect(cardTitles(page)).toContainText(ids.slice(0, 13).map((_id, index) => `Number ${13 - index}`))
})

test('only a page that a person opens counts as a view', async ({ page, newPage, logIn }) => {
  const [author, admin] = [await logIn(page), await logIn(undefined, ADMIN)]
  const shopName = unique('Counted')
  const shopId = await admin.addShop(shopName)
  const id = await author.publish('Seen', { shopId })
  await untilFound(page, 'shops', shopName)
  // Other tests add to the site's count, so its views are counted as they leave the browser.
  const siteViews: string[] = []
  function watchViews(each: Page) {
    each.on('request', (request) => {
      const { pathname } = new URL(request.url())
      const mayCount = request.method() === 'GET' && /^\/(blog\/\d+|shop\/(\d+|of\/\w+))$/.test(pathname)
      if (mayCount && !request.headers()['x-no-view']) siteViews.push(pathname)
    })
    return each
  }

  await watchViews(page).goto(`/#/posts/${id}/edit`)
  await button(page, new RegExp(shopName)).click()
  await page.getByLabel('Shop name').fill(shopName)
  await expect(page.getByRole('dialog').locator('strong')).toHaveText([shopName])
  for (const opens of [1, 1, 2]) {
    const guest = watchViews(await newPage())
    await guest.goto(`/#/posts/${id}`)
    await expect(link(guest, new RegExp(shopName))).toBeVisible()
    if (opens === 1) continue
    await guest.reload()
    await guest.locator(`main a[href="#/users/${author.id}"]`).click()
    await expect(cardTitles(guest)).toHaveText(['Seen'])
    await guest.goBack()
    await expect(link(guest, new RegExp(shopName))).toBeVisible()
    await settled(guest)
  }

  expect(siteViews).toEqual(Array(4).fill(`/blog/${id}`))
  await expect.poll(() => admin.get(`/stats/uv?scope=blog:${id}`)).toMatchObject({ pv: 4, uv: 3 })
  expect(await admin.get(`/stats/uv?scope=shop:${shopId}`)).toMatchObject({ pv: 0 })
})

test('the sign-in page offers the new day after midnight', async ({ page, logIn }) => {
  await (await logIn(page)).call('POST', '/user/sign')
  await page.clock.install()
  await page.goto('/#/sign-in')
  await expect(button(page, 'Signed in today')).toBeDisabled()

  // The stack's clock cannot be moved, so its answers are turned into tomorrow's.
  await page.route('/user/me', async (route) => {
    const response = await route.fetch()
    const headers = response.headers()
    await route.fulfill({ response, headers: { ...headers, 'x-today': addDays(headers['x-today'] ?? '', 1) } })
  })
  await page.route(/\/user\/sign\/calendar/, async (route) => {
    const { data } = (await (await route.fetch()).json()) as { data: object }
    await route.fulfill({ json: { data: { ...data, signedToday: false } } })
  })
  await page.clock.fastForward('01:00')
  await expect(button(page, 'Sign in today')).toBeEnabled()
})

test('a new date range shows as loading, and never over the old figures', async ({ page, logIn }) => {
  await logIn(page, ADMIN)
  await page.goto('/#/numbers')
  await expect(figure(page, 'Views')).toBeVisible()
  const release = await hold(page, /\/stats\/uv/)
  await button(page, '30 days').click()
  await expect(page.getByText('Loading…')).toBeVisible()
  await expect(figure(page, 'Views')).toBeHidden()
  release()
  await expect(page.locator('rect.series-1')).toHaveCount(30)

  const to = await page.getByLabel('To', { exact: true }).inputValue()
  await page.getByLabel('From').fill(addDays(to, -2))
  await expect(page.locator('rect.series-1')).toHaveCount(3)
  await page.getByLabel('From').fill(addDays(to, 1))
  await expect(page.getByLabel('From')).toHaveAccessibleDescription(/must not be after/)
  await expect(figure(page, 'Views')).toBeHidden()
})

test('a new position shows as loading, and never over the old shops', async ({ page, logIn }) => {
  const name = unique('Harbour')
  await (await logIn(undefined, ADMIN)).addShop(name, { x: -150, y: -45 })
  await page.addInitScript(() => localStorage.setItem('tandian.position', '{"x":-150,"y":-45}'))
  await page.goto('/#/nearby')
  await expect(link(page, /Harbour/).first()).toBeVisible()
  const release = await hold(page, /\/shop\/of\/type/)
  await page.context().grantPermissions(['geolocation'])
  await page.context().setGeolocation({ longitude: -151, latitude: -45 })
  await button(page, /Use my position/).click()
  await expect(page.getByText('Loading…')).toBeVisible()
  await expect(link(page, /Harbour/)).toHaveCount(0)
  release()
  await expect(page.getByText('No shops found')).toBeVisible()
})

test('a tab keeps its place, and tapping the open one goes to the top and refreshes', async ({ page, logIn }) => {
  const me = await logIn(page)
  await me.publishNumbered(14)
  await page.clock.install()
  await page.goto('/#/me')
  await scrollToEnd(page)
  const place = await scrollOf(page)
  await tab(page, 'Following').click()
  await expect(page.getByText('Posts by people you follow')).toBeVisible()
  await tab(page, 'Me').click()
  await expect.poll(() => scrollOf(page)).toBe(place)

  // Cards that a reload adds above do not move those in view.
  const before = await link(page, /Number 2$/).boundingBox()
  await Promise.all([me.publish('Left'), me.publish('Right')])
  await page.clock.fastForward('00:31')
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')))
  await expect(cardTitles(page)).toHaveCount(16)
  expect((await link(page, /Number 2$/).boundingBox())?.y).toBeCloseTo(before?.y ?? NaN, -1)

  await me.publish('From elsewhere')
  await tab(page, 'Me').click()
  await expect(cardTitles(page).first()).toHaveText('From elsewhere')
  expect(await scrollOf(page)).toBe(0)
})

test('a page that cannot be reloaded stays, and says that it may be out of date', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/)
  const me = await logIn(page)
  const id = await me.publish('Before')
  await page.goto('/#/me')
  await link(page, /Before/).click()
  await me.call('PUT', `/blog/${id}`, { title: 'After' })
  await page.route(/\/blog\/of\/user/, (route) => route.abort(), { times: 1 })
  await page.goBack()
  await expect(page.getByText('This may be out of date.')).toBeVisible()
  await expect(cardTitles(page)).toHaveText(['Before'])

  await button(page, 'Refresh').click()
  await expect(cardTitles(page)).toHaveText(['After'])
  await expect(page.getByText('This may be out of date.')).toBeHidden()
})
