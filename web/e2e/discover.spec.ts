import { expect, type Page } from '@playwright/test'
import {
  button,
  cardTitles,
  expectAccessible,
  link,
  OTHERS_PHOTO_GONE,
  settled,
  tab,
  test,
  unique,
  type User,
} from './support'

const card = (page: Page, title: string) => page.locator('.ranked', { hasText: title })

/** Gives the title of a new post by an author whom the reader likes, which so leads For you. */
async function favouriteOf(reader: User, author: User) {
  for (const id of await author.publishNumbered(3)) await reader.call('PUT', `/blog/like/${id}/true`)
  const title = unique('A favourite')
  await author.publish(title)
  await expect.poll(async () => JSON.stringify(await author.get('/feed/trending?size=50'))).toContain(title)
  return title
}

test.beforeEach(({ expectedErrors }) => {
  expectedErrors.push(OTHERS_PHOTO_GONE)
})

test('For you gives its reason, keeps its order after Back, and takes Not interested with an undo', async ({
  page,
  logIn,
}) => {
  const title = await favouriteOf(await logIn(page), await logIn())
  await page.goto('/')
  await expect(button(page, 'For you')).toHaveAttribute('aria-pressed', 'true')
  await expect(card(page, title)).toContainText('You liked this author')
  await expectAccessible(page)

  await button(card(page, title), 'Not interested').click()
  await expect(card(page, title).getByRole('heading')).toBeHidden()
  await button(card(page, title), 'Undo').click()
  await card(page, title).getByRole('heading').click()
  await page.goBack()
  await settled(page)
  await expect(cardTitles(page).first()).toHaveText(title)

  await button(card(page, title), 'Not interested').click()
  await expect(button(page, 'Undo')).toBeVisible()
  await button(page, 'Trending').click()
  await expect(page).toHaveURL(/list=trending/)
  await expect(cardTitles(page).first()).toBeVisible()
  await expect(card(page, title)).toHaveCount(0)
})

test('the switch in the profile makes For you impersonal', async ({ page, logIn }) => {
  await favouriteOf(await logIn(page), await logIn())
  await page.goto('/')
  await expect(page.getByText('You liked this author')).toBeVisible()

  await tab(page, 'Me').click()
  await page.getByText('Edit profile').click()
  await page.getByRole('switch', { name: 'Personalize For you' }).uncheck()
  await button(page, 'Save').click()
  await expect(page).toHaveURL(/#\/me$/)
  await link(page, 'Discover').click()

  await expect(page.locator('.reason').first()).toHaveText(/Liked lately|New/)
  await expect(page.getByText('You liked this author')).toHaveCount(0)
})

test('a scroll that the server has lost starts again', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/409 .*\/feed\/for-you/)
  const title = await favouriteOf(await logIn(page), await logIn())
  await page.goto('/')
  await card(page, title).getByRole('heading').click()
  await page.route(/cursor=reread/, (route) => route.fulfill({ status: 409, json: { errorCode: 'SCROLL_EXPIRED' } }))
  await page.goBack()

  await expect(page.getByText('The list had expired')).toBeVisible()
  await expect(cardTitles(page).first()).toBeVisible()
})
