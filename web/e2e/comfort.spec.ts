import { expect } from '@playwright/test'
import {
  ADMIN,
  boxOf,
  button,
  comment,
  expectAccessible,
  field,
  heading,
  link,
  OTHERS_PHOTO_GONE,
  photo,
  sendComment,
  settled,
  test,
  unique,
  write,
} from './support'

test('photos open full screen with zoom and swipe, a tall menu at a readable width', async ({ page, logIn }) => {
  const me = await logIn(page)
  const images = [await me.upload(photo(1200, 800)), await me.upload(photo(500, 2500))]
  await page.goto(`/#/posts/${await me.publish('Menu', { images: images.join(',') })}`)
  await page.getByRole('img', { name: 'Photo 1' }).click()
  const viewer = page.getByRole('dialog', { name: 'Photos' })
  const shown = (name: string) => viewer.getByRole('img', { name })
  await expect(shown('Photo 1')).toBeInViewport()
  expect(await boxOf(shown('Photo 1'))).toMatchObject({ width: 390, height: 260 })
  await expectAccessible(page)

  await button(viewer, 'Zoom').click()
  await expect.poll(async () => (await boxOf(shown('Photo 1'))).width).toBeGreaterThan(1000)
  await button(viewer, 'Zoom').click()
  await expect.poll(async () => (await boxOf(shown('Photo 1'))).width).toBe(390)
  await page.mouse.move(370, 420)
  await page.mouse.down()
  await page.mouse.move(20, 420, { steps: 8 })
  await page.mouse.up()
  await expect.poll(() => boxOf(shown('Photo 2'))).toMatchObject({ x: 0, y: 60, width: 390 })

  await page.goBack()
  await expect(viewer).toBeHidden()
  await expect(heading(page, 'Menu')).toBeVisible()
})

test('photos can be reordered, and keep their shape on the post and its card', async ({ page, logIn }) => {
  const me = await logIn(page)
  await page.goto('/#/compose')
  await write(page, 'Shapes')
  await page.getByLabel('Add photos').setInputFiles([photo(400, 200), photo(300, 400)])
  await button(page, 'Move Photo 2 earlier').click()
  await button(page, 'Publish').click()
  await expect(heading(page, 'Shapes')).toBeVisible()
  expect(await me.posts()).toMatchObject([{ photos: [{ width: 300 }, { width: 400 }] }])

  const onPost = await boxOf(page.getByRole('img', { name: 'Photo 1' }))
  await link(page, 'Me').click()
  const onCard = await boxOf(page.locator('article a > img'))
  for (const { width, height } of [onPost, onCard]) expect(width / height).toBeCloseTo(3 / 4)
})

test('my new comment comes into view on a post with 60, and the box shows whom I answer', async ({ page, logIn }) => {
  const [, author] = [await logIn(page), await logIn()]
  await author.rename('Host')
  const id = await author.publish('Busy')
  await author.comment(id, 'The first')
  await Promise.all(
    [1, 2, 3].map(async () => {
      for (let n = 0; n < 20; n++) await author.comment(id, 'One more')
    }),
  )
  await page.goto(`/#/posts/${id}`)
  await sendComment(page, 'The newest')
  await expect(comment(page, 'The newest')).toBeInViewport()

  await button(comment(page, 'The first'), 'Reply').click()
  await field(page, 'Reply to Host').fill('An answer')
  await expect(page.locator('form').getByText('Reply to Host The first')).toBeInViewport()
  await button(page, 'Send').click()
  await expect(comment(page, 'An answer')).toBeInViewport()
  await expect(comment(page, 'An answer')).toContainText('Reply to Host')
})

test('long names and addresses wrap, and a long introduction folds', async ({ page, logIn }) => {
  const [me, admin] = [await logIn(page), await logIn(undefined, ADMIN)]
  const [nickName, address] = ['W'.repeat(32), 'A long road '.repeat(20).trim()]
  await me.call('PUT', '/user/me', { nickName, introduce: `${'a\n'.repeat(60)}End` })
  const id = await me.publish('Long', { shopId: await admin.addShop(unique('Far'), { address }) })
  await page.goto(`/#/posts/${id}`)
  for (const text of [nickName, address]) {
    const { height, right } = await boxOf(page.getByText(text))
    expect(height).toBeGreaterThan(35)
    expect(right).toBeLessThan(390)
  }

  await link(page, 'Me').click()
  await expect(button(page, 'Log out')).toBeInViewport()
  await button(page, 'Show all').click()
  await expect(button(page, 'Log out')).not.toBeInViewport()
})

test('an error stands beside its field and uses its label, and a limited field has a counter', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/400 .*\/user\/me/)
  await logIn(page)
  await page.goto('/#/me/edit')
  await field(page, 'Nickname').fill(' ')
  await button(page, 'Save').click()
  await expect(field(page, 'Nickname')).toHaveAccessibleDescription(/^Nickname is required/)
  await expect(page.getByRole('alert')).toHaveCount(1)

  await field(page, 'Nickname').fill('👨‍👩‍👧 ok')
  await expect(field(page, 'Nickname')).toHaveAccessibleDescription('Everyone sees this 4/32')
  await field(page, 'Nickname').fill('x'.repeat(33))
  await expect(field(page, 'Nickname')).toHaveAccessibleDescription('Nickname must have at most 32 characters. 33/32')
})

test('Try again is offered only where it can work', async ({ page, logIn, expectedErrors }) => {
  expectedErrors.push(/404 .*\/blog\//, /(415|ERR_FAILED) .*\/upload\//)
  await logIn(page)
  await page.goto('/#/posts/999999999999')
  await expect(page.getByRole('alert')).toBeVisible()
  await expect(button(page, 'Try again')).toBeHidden()

  await link(page, 'Post').click()
  await page.route(/\/upload\/blog/, (route) => route.abort(), { times: 1 })
  await page.getByLabel('Add photos').setInputFiles({ ...photo(), buffer: Buffer.from('Not an image') })
  await button(page, 'Try again').click()
  await expect(page.getByRole('alert')).toContainText('photo.png: The file must be a JPEG')
  await expect(button(page, 'Try again')).toBeHidden()
})

test('at 360 px every tap target has 44 px, and no screen scrolls sideways', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(OTHERS_PHOTO_GONE)
  const [admin, author] = [await logIn(page, ADMIN), await logIn()]
  const shopId = await admin.addShop(unique('Small'))
  const images = async (user: typeof admin) => [await user.upload(), await user.upload()].join(',')
  const [mine, theirs] = [
    await admin.publish('Mine', { images: await images(admin) }),
    await author.publish('Theirs', { shopId, images: await images(author) }),
  ]
  await Promise.all([
    author.comment(theirs, 'Hello'),
    author.call('PUT', `/blog/like/${theirs}/true`),
    author.follow(admin),
  ])
  await page.setViewportSize({ width: 360, height: 740 })

  const posts = [`/posts/${theirs}`, `/posts/${mine}/edit`, `/shops/${shopId}`]
  const people = [`/users/${author.id}`, '/me?list=followers', '/me/edit', '/login']
  for (const path of [
    ...posts,
    ...people,
    '/',
    '/following',
    '/nearby',
    '/search?q=a',
    '/sign-in',
    '/console',
    '/numbers',
    '/import',
  ]) {
    // The previous screen stays while the next one's script loads.
    const previousTitle = await page.title()
    await page.goto(`/#${path}`)
    await expect(page).not.toHaveTitle(previousTitle)
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached()
    await settled(page)
    const small = await page.locator('a, button, input, select, textarea, summary').evaluateAll((elements) =>
      elements
        .map((element) => element.closest('label') ?? element)
        .filter((element) => {
          const { width, height } = element.getBoundingClientRect()
          return Math.round(Math.min(width, height)) < 44
        })
        .map((element) => element.outerHTML),
    )
    expect(small, path).toEqual([])
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(360)
  }
})

test('a form that the user may not submit is not shown', async ({ page, logIn }) => {
  const [, author] = [await logIn(page), await logIn()]
  const id = await author.publish('Theirs')
  for (const [path, who] of [
    ['/import', 'an admin'],
    [`/posts/${id}/edit`, 'the author'],
    ['/numbers', 'an admin'],
    [`/posts/${id}/numbers`, 'the author'],
  ]) {
    await page.goto(`/#${path}`)
    await expect(heading(page, `Only ${who} can open this page`)).toBeVisible()
    await expect(page.locator('main input')).toHaveCount(0)
  }
})

test("a tab that is open over an upgrade reloads when a page's script is gone", async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/404 .*\/assets\//, /dynamically imported module/)
  await logIn(page)
  await page.goto('/#/me')
  let reloads = 0
  page.on('request', (request) => request.isNavigationRequest() && reloads++)
  await page.route(/\/assets\/SignInPage.*\.js/, (route) =>
    reloads ? route.continue() : route.fulfill({ status: 404 }),
  )
  await button(page, 'Daily sign-in').click()
  await expect(button(page, 'Sign in today')).toBeVisible()
  expect(reloads).toBe(1)
})
