import { expect } from '@playwright/test'
import { button, confirm, field, hold, link, loseAnswer, photo, test, write } from './support'

test('an upload and a publish go on behind other pages, and take over none', async ({ page, logIn }) => {
  const me = await logIn(page)
  await page.goto('/#/me')
  const [upload, publish] = [await hold(page, /\/upload\/blog/), await hold(page, '/blog')]
  await link(page, 'Post').click()
  await write(page, 'Slow')
  await page.getByLabel('Add photos').setInputFiles(photo())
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

test('after a lost answer, other text can become a post of its own', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED .*\/blog$/, /404 .*\/blog\/\d+$/, /409 .*\/blog$/)
  const me = await logIn(page)
  await page.goto('/#/me')
  async function loseAnswerTo(title: string) {
    await loseAnswer(page, '/blog')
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

test('an edit that was only opened does not undo a later one, and discarding asks first', async ({ page, logIn }) => {
  const me = await logIn(page)
  await page.goto('/#/me')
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

test('a list skips no post after one is deleted', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/404 .*\/blog\//)
  await (await logIn(page)).publishNumbered(14)
  await page.route(/\/blog\/of\/user.*before=/, (route) => route.fulfill({ json: {} }), { times: 1 })
  await page.goto('/#/me')
  await link(page, /Number 3$/).scrollIntoViewIfNeeded()
  await expect(button(page, 'Try again')).toBeVisible()
  await link(page, /Number 3$/).click()
  await confirm(page, 'Delete')

  await expect(page.getByRole('article')).toHaveCount(13)
})
