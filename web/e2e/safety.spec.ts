import { expect } from '@playwright/test'
import { button, expectAccessible, field, link, loseAnswer, newPhone, OTHERS_PHOTO_GONE, test } from './support'

test('markup stays text', async ({ page, logIn }) => {
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script><b>bold</b> &amp;'
  const me = await logIn(page)
  await page.goto('/#/me')
  await me.call('PUT', '/user/me', { nickName: '<b>name</b>' })
  await link(page, 'Post').click()
  await field(page, 'Title').fill(markup)
  await field(page, 'Text').fill(markup)
  await button(page, 'Publish').click()
  await field(page, 'Write a comment').fill(markup)
  await button(page, 'Send').click()

  await expect(page.getByText(markup, { exact: true })).toHaveCount(3)
  await expect(page.getByText('<b>name</b>', { exact: true })).toHaveCount(2)
  await expect(page.locator('main').locator('img, script, b')).toHaveCount(0)
  await expect(page).toHaveTitle('Post · Tandian')
})

test('a draft outlives a lost answer and a reload, and its retry posts once', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/(ERR_FAILED|409) .*\/blog$/)
  const me = await logIn(page)
  await page.goto('/#/me')
  await loseAnswer(page, '/blog')
  await link(page, 'Post').click()
  await field(page, 'Title').fill('Once')
  await field(page, 'Text').fill('First thought')
  await button(page, 'Publish').click()
  await expect(page.getByRole('alert')).toContainText('Cannot reach the server')

  await page.reload()
  await expect(field(page, 'Title')).toHaveValue('Once')
  await field(page, 'Text').fill('Second thought')
  await button(page, 'Publish').click()

  await expect(page.getByRole('heading', { name: 'Once' })).toBeVisible()
  expect(await me.call('GET', '/blog/of/me')).toMatchObject([{ title: 'Once', content: 'Second thought' }])
})

test('a draft published in one tab is gone from another', async ({ page, logIn }) => {
  const me = await logIn(page)
  await page.goto('/#/me')
  await link(page, 'Post').click()
  await field(page, 'Title').fill('First')
  await field(page, 'Text').fill('Text')
  const tab = await page.context().newPage()
  await tab.goto('/#/compose')
  await button(tab, 'Publish').click()

  await expect(field(page, 'Title')).toHaveValue('')
  await field(page, 'Title').fill('Second')
  await field(page, 'Text').fill('Text')
  await button(page, 'Publish').click()
  await expect(page.getByRole('heading', { name: 'Second' })).toBeVisible()
  expect(await me.call('GET', '/blog/of/me')).toMatchObject([{ title: 'Second' }, { title: 'First' }])
})

test('a draft outlives the end of a login', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/401 .*\/blog$/)
  const phone = newPhone()
  const me = await logIn(page, phone)
  await page.goto('/#/me')
  await link(page, 'Post').click()
  await field(page, 'Title').fill('Kept')
  await field(page, 'Text').fill('Text')
  await me.call('POST', '/user/logout')
  await button(page, 'Publish').click()
  await expect(field(page, 'Phone')).toBeVisible()

  await field(page, 'Phone').fill(phone)
  await page.keyboard.press('Enter')
  await button(page, 'Log in').click()
  await expect(field(page, 'Title')).toHaveValue('Kept')
})

test('a list that fails says so, and loads on a retry', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/503 .*\/feed\/for-you/, OTHERS_PHOTO_GONE)
  await (await logIn(page)).publish('Something to find')
  await page.goto('/#/me')
  await page.route(/\/feed\/for-you/, (route) => route.fulfill({ status: 503, json: { errorMsg: 'Resting' } }), {
    times: 1,
  })
  await link(page, 'Discover').click()
  await expect(page.getByRole('alert')).toHaveText('Resting')
  await button(page, 'Try again').click()
  await expect(page.getByRole('article').first()).toBeVisible()
  await expectAccessible(page)
})

test('the first screen has a policy, needs under 110 KB of script, and keeps its language', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(OTHERS_PHOTO_GONE)
  const response = await page.goto('/')
  expect(response?.headers()['content-security-policy']).toContain("default-src 'none'")
  await button(page, '中文').click()
  const bytes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, each) => sum + each.encodedBodySize, 0),
  )
  expect(bytes).toBeGreaterThan(0)
  expect(bytes).toBeLessThan(110_000)

  await page.reload()
  await expect(link(page, '发现')).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN')
})
