import { expect, type Page } from '@playwright/test'
import { button, field, link, logIn, photo, test } from './support'

async function write(page: Page, title: string) {
  await field(page, 'Title').fill(title)
  await field(page, 'Text').fill('Text')
}

/** Keeps requests to the path waiting until the returned function is called. */
async function hold(page: Page, path: string | RegExp) {
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route(path, (route) => released.then(() => route.continue()))
  return release
}

test('an upload and a publish go on behind other pages, and take over none', async ({ page }) => {
  const me = await logIn(page)
  const [upload, publish] = [await hold(page, /\/upload\/blog/), await hold(page, '/blog')]
  await link(page, 'Post').click()
  await write(page, 'Slow')
  await page.getByLabel('Add photos').setInputFiles(await photo(page))
  await link(page, 'Me').click()
  await link(page, 'Post').click()
  await expect(page.getByRole('progressbar')).toBeVisible()
  await expect(button(page, 'Publish')).toBeDisabled()
  upload()
  await button(page, 'Publish').click()
  await link(page, 'Me').click()
  await expect(page.getByText('No posts yet')).toBeVisible()
  publish()

  await expect(page.getByRole('article')).toContainText('Slow')
  await expect(page).toHaveURL(/#\/me$/)
  const [post] = await me.call<{ images: string }[]>('GET', '/blog/of/me')
  expect(post?.images).toContain('/imgs/')
})

test('after a lost answer, other text can become a post of its own', async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED .*\/blog$/, /404 .*\/blog\/\d+$/)
  const me = await logIn(page)
  async function loseAnswerTo(title: string) {
    await page.route('/blog', (route) => route.fetch().then(() => route.abort()), { times: 1 })
    await link(page, 'Post').click()
    await write(page, title)
    await button(page, 'Publish').click()
    await expect(page.getByRole('alert')).toBeVisible()
  }

  await loseAnswerTo('Kept')
  await write(page, 'Another')
  await button(page, 'Publish as a new post').click()
  await expect(page.getByRole('heading', { name: 'Another' })).toBeVisible()

  await loseAnswerTo('Deleted')
  const [deleted] = await me.call<{ id: number }[]>('GET', '/blog/of/me')
  await me.call('DELETE', `/blog/${deleted?.id}`)
  await write(page, 'Last')
  await button(page, 'Publish').click()
  await expect(page.getByRole('heading', { name: 'Last' })).toBeVisible()
  expect(await me.call('GET', '/blog/of/me')).toMatchObject(['Last', 'Another', 'Kept'].map((title) => ({ title })))
})

test('an edit that was only opened does not undo a later one, and discarding asks first', async ({ page }) => {
  const me = await logIn(page)
  const id = await me.call<number>('POST', '/blog', { title: 'Old', content: 'Text' })
  await page.goto(`/#/posts/${id}/edit`)
  await expect(field(page, 'Title')).toHaveValue('Old')
  await me.call('PUT', `/blog/${id}`, { title: 'New', content: 'Text' })
  await page.reload()
  await expect(field(page, 'Title')).toHaveValue('New')

  await field(page, 'Title').fill('Mine')
  await button(page, 'Discard draft').click()
  await expect(page.getByRole('dialog')).toContainText('Discard this draft?')
  await page.reload()
  await expect(field(page, 'Title')).toHaveValue('Mine')
})

test('a list skips no post after one is deleted', async ({ page }) => {
  const me = await logIn(page)
  for (let n = 1; n <= 14; n++) await me.call('POST', '/blog', { title: `Number ${n}`, content: 'Text' })
  await page.route(/\/blog\/of\/user.*current=2/, (route) => route.fulfill({ json: {} }), { times: 1 })
  await page.reload()
  await page.keyboard.press('End')
  await link(page, /Number 3$/).scrollIntoViewIfNeeded()
  await expect(button(page, 'Try again')).toBeVisible()
  await link(page, /Number 3$/).click()
  await button(page, 'Delete').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await button(page, 'Try again').click()

  await expect(page.getByRole('article')).toHaveCount(13)
})
