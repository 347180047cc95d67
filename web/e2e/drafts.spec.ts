import { expect } from '@playwright/test'
import {
  ADMIN,
  bodiesSent,
  button,
  comment,
  field,
  heading,
  hold,
  link,
  loseAnswer,
  photo,
  sendComment,
  tab,
  test,
  unique,
  write,
} from './support'
import type { Post } from '@/api/types'

test('an abandoned edit says that it is back, and leaves a newer edit its photo', async ({ page, logIn }) => {
  const me = await logIn(page)
  const id = await me.publish('First')
  await page.goto(`/#/posts/${id}/edit`)
  await field(page, 'Title').fill('Abandoned')
  await tab(page, 'Me').click()
  const image = await me.upload()
  await me.call('PUT', `/blog/${id}`, { content: 'Newer', images: image })
  const { version } = await me.get<Post>(`/blog/${id}`)
  const sent = bodiesSent(page, 'PUT')

  await page.goBack()
  await expect(field(page, 'Text')).toHaveValue('Newer')
  await expect(page.getByText('changes that you made earlier')).toBeVisible()
  await button(page, 'Save').click()
  await expect(heading(page, 'Abandoned')).toBeVisible()
  expect(sent).toEqual([{ title: 'Abandoned', ifVersion: version }])
  expect(await me.isServed(image)).toBe(true)
})

test('the user chooses, field by field, when a post was edited elsewhere', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/409 .*\/blog\/\d+$/)
  const me = await logIn(page)
  const id = await me.publish('First')
  await page.goto(`/#/posts/${id}/edit`)
  await write(page, 'My title', 'My text')
  await me.call('PUT', `/blog/${id}`, { title: 'Their title', content: 'Their text' })
  await button(page, 'Save').click()

  const conflict = (label: string) => page.getByRole('region', { name: `${label} was changed elsewhere` })
  await expect(conflict('Title')).toContainText('Their title')
  await expect(button(page, 'Save')).toBeDisabled()
  await button(conflict('Title'), 'Keep mine').click()
  await button(conflict('Text'), 'Use this').click()
  await button(page, 'Save').click()
  await expect(heading(page, 'My title')).toBeVisible()
  expect(await me.posts()).toMatchObject([{ title: 'My title', content: 'Their text' }])
})

test('a post that failed offline is never sent, once its draft has changed', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/, /400 .*\/blog/)
  const me = await logIn(page)
  await page.goto('/#/compose')
  await write(page, 'Private')
  await page.context().setOffline(true)
  await button(page, 'Publish').click()
  await expect(page.getByRole('alert')).toContainText('Cannot reach the server')
  await page.context().setOffline(false)

  await write(page, 'x'.repeat(256))
  const refusal = page.waitForResponse((response) => response.status() === 400)
  await button(page, 'Publish').click()
  await refusal
  expect(await me.posts()).toEqual([])
  await write(page, 'Public')
  await button(page, 'Publish').click()
  await expect(heading(page, 'Public')).toBeVisible()
  expect(await me.posts()).toMatchObject([{ title: 'Public' }])
})

test('a draft is published afresh if the post from its lost answer was deleted', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED .*\/blog$/, /404 .*\/blog\/\d+$/)
  const me = await logIn(page)
  await loseAnswer(page, '/blog')
  await page.goto('/#/compose')
  await write(page, 'Again')
  await button(page, 'Publish').click()
  await expect(page.getByRole('alert')).toBeVisible()
  await me.call('DELETE', `/blog/${(await me.posts())[0]?.id}`)
  await button(page, 'Publish').click()

  await expect(heading(page, 'Again')).toBeVisible()
  expect(await me.posts()).toMatchObject([{ title: 'Again' }])
})

test("a draft's photo is marked once the server has dropped it", async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/404 .*\/imgs\//)
  const me = await logIn(page)
  await page.goto('/#/compose')
  await write(page, 'Yesterday')
  await page.getByLabel('Add photos').setInputFiles(photo())
  const source = await page.getByRole('img', { name: 'Photo 1' }).getAttribute('src')
  // Deleting an upload makes it expire at once.
  await me.call('DELETE', `/upload/blog?name=${source?.split('?')[0]}`)
  await page.reload()

  await expect(page.getByText('Expired', { exact: true })).toBeVisible()
  await expect(button(page, 'Publish')).toBeDisabled()
  await button(page, 'Remove Photo 1').click()
  await expect(button(page, 'Publish')).toBeEnabled()
})

test('photos that are still uploading outlive a reload, in the order in which they were picked', async ({
  page,
  logIn,
}) => {
  const me = await logIn(page)
  const release = await hold(page, /\/upload\/blog/)
  await page.goto('/#/compose')
  await page.getByLabel('Add photos').setInputFiles(photo(100, 50))
  await page.getByLabel('Add photos').setInputFiles(photo(200, 50))
  await write(page, 'Slow')
  await page.reload()
  await expect(page.getByRole('progressbar')).toHaveCount(2)
  release()
  await button(page, 'Publish').click()

  await expect(heading(page, 'Slow')).toBeVisible()
  expect(await me.posts()).toMatchObject([{ photos: [{ width: 100 }, { width: 200 }] }])
})

test('a comment that is resent after a lost answer is posted once, or afresh if it was deleted', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED .*\/comments$/)
  const me = await logIn(page)
  const id = await me.publish('Open')
  await page.goto(`/#/posts/${id}`)
  async function sendAndLose(text: string) {
    await loseAnswer(page, /\/comments$/)
    await sendComment(page, text)
    await expect(page.getByRole('alert')).toContainText('Cannot reach the server')
  }
  async function resend() {
    await button(page, 'Send').click()
    await expect(field(page, 'Write a comment')).toHaveValue('')
  }

  await sendAndLose('Once')
  await resend()
  expect(await me.comments(id)).toMatchObject([{ content: 'Once' }])

  await sendAndLose('Twice')
  await me.call('DELETE', `/blog/comments/${(await me.comments(id))[1]?.id}`)
  await page.reload()
  await resend()
  await expect(comment(page, 'Twice')).toBeVisible()
  expect(await me.comments(id)).toMatchObject([{ content: 'Once' }, { content: 'Twice' }])
})

test('what was typed about a post that has been deleted stays readable', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/404 .*\/blog\//)
  const me = await logIn(page)
  const id = await me.publish('Doomed')
  await page.goto(`/#/posts/${id}`)
  await field(page, 'Write a comment').fill('My comment')
  await link(page, 'Edit').click()
  await field(page, 'Text').fill('My long edit')
  await me.call('DELETE', `/blog/${id}`)
  await button(page, 'Save').click()

  await expect(page.getByRole('alert')).toHaveText('This post is gone')
  await expect(page.getByText('My long edit')).toBeVisible()
  await page.goBack()
  await expect(page.getByText('My comment')).toBeVisible()
})

test('an edit that the first release stored keeps only what the user changed', async ({ page, logIn }) => {
  const me = await logIn(page)
  const id = await me.publish('First', { content: 'Newer' })
  const original = { title: 'First', content: 'Older', images: '', shopId: 0 }
  const edit = JSON.stringify({ title: 'Changed', content: 'Older', images: [], key: 'unused', original })
  const name = `tandian.draft.${me.id}.${id}`
  await page.addInitScript(({ name, edit }) => localStorage.setItem(name, edit), { name, edit })
  await page.goto(`/#/posts/${id}/edit`)
  await button(page, 'Save').click()

  await expect(heading(page, 'Changed')).toBeVisible()
  expect(await me.posts()).toMatchObject([{ title: 'Changed', content: 'Newer' }])
  expect(await page.evaluate((name) => localStorage.getItem(name), name)).toBeNull()
})

test('a draft that the first release stored keeps its shop, and its tie to a post', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/409 .*\/blog$/)
  const [me, admin] = [await logIn(page), await logIn(undefined, ADMIN)]
  const shop = { id: await admin.addShop(unique('Kept')), name: 'Kept' }
  const sent = { title: 'Sent', content: 'Text', images: '', shopId: shop.id }
  const key = unique('key')
  await page.request.post('/blog', { data: sent, headers: { authorization: me.token, 'Idempotency-Key': key } })
  const draft = JSON.stringify({ title: 'Changed', content: 'Text', images: [], shop, key, sent })
  await page.addInitScript(({ id, draft }) => localStorage.setItem(`tandian.draft.${id}.new`, draft), {
    id: me.id,
    draft,
  })
  await page.goto('/#/compose')
  await button(page, 'Publish').click()

  await expect(heading(page, 'Changed')).toBeVisible()
  expect(await me.posts()).toMatchObject([{ title: 'Changed', shopId: shop.id }])
})
