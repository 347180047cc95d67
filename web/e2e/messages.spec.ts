import { expect, type Page } from '@playwright/test'
import { button, comment, expectAccessible, link, sendComment, test, unique } from './support'

const messagesTab = (page: Page) => link(page.getByRole('navigation'), /^Messages/)

/** Comments in one browser, and prints how long it took until the other's badge showed the number. */
async function commentAndWatch(writer: Page, reader: Page, number: number) {
  const stored = writer.waitForResponse((answer) => answer.request().method() === 'POST' && answer.ok())
  await sendComment(writer, unique('Hello'))
  await stored
  const start = Date.now()
  await expect(messagesTab(reader)).toHaveText(new RegExp(`Messages\\s*${number}$`))
  console.log(`The badge showed ${number} after ${Date.now() - start} ms.`)
}

test('a notice can be filtered, is read by being seen, and leads to the very comment', async ({ page, logIn }) => {
  const [author, fan] = [await logIn(page), await logIn()]
  const post = await author.publish(unique('Noticed'))
  for (let n = 1; n <= 55; n++) await author.comment(post, `Earlier ${n}`)
  const text = unique('Look here')
  await fan.comment(post, text)
  await fan.call('PUT', `/blog/like/${post}/true`)
  await fan.follow(author)

  await page.goto('/#/me')
  await expect(messagesTab(page)).toHaveText(/Messages\s*3$/)
  await messagesTab(page).click()
  await expect(page.getByText('New', { exact: true })).toHaveCount(3)
  await expect(messagesTab(page)).toHaveText('Messages')
  await expectAccessible(page)

  await button(page, 'Comments').click()
  await expect(page.getByRole('listitem')).toHaveCount(1)
  await page.getByText(text).click()
  await expect(comment(page, text)).toHaveAttribute('aria-current', 'true')
  await expect(comment(page, text)).toBeInViewport()
  await link(page, 'Show all comments').click()
  await expect(page.getByText('Earlier 1', { exact: true })).toBeVisible()
})

test('the badge is live, also after Redis and the gateway have restarted @restarts', async ({
  page,
  newPage,
  logIn,
  request,
  expectedErrors,
}) => {
  const restart = process.env.TANDIAN_RESTART_URL
  test.skip(!restart, 'WebIT runs this one alone, with an address that restarts them.')
  test.setTimeout(180_000)
  expectedErrors.push(/\/stream/)
  const writer = await newPage()
  const [author] = [await logIn(page), await logIn(writer)]
  const post = await author.publish(unique('Watched'))
  await page.goto('/#/me')
  await writer.goto(`/#/posts/${post}`)
  await commentAndWatch(writer, page, 1)

  const reconnected = page.waitForResponse((answer) => answer.url().endsWith('/stream') && answer.ok(), { timeout: 0 })
  await expect(await request.post(restart ?? '', { timeout: 0 })).toBeOK()
  await reconnected

  await commentAndWatch(writer, page, 2)
})
