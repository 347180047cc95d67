import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test'

export const ADMIN = '13800000000'

// The stack holds other data, and may hold that of an earlier run.
let counter = Date.now() % 100_000_000
export const newPhone = () => `177${String(counter++).padStart(8, '0')}`
export const unique = (text: string) => `${text} ${counter++}`

interface Fixtures {
  /** Opens another user's browser. */
  newPage: () => Promise<Page>
  /** The console errors that a test causes on purpose. Any other fails it, as does a request to another origin. */
  expectedErrors: RegExp[]
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  expectedErrors: ({}, use) => use([]),
  newPage: async ({ browser, baseURL, expectedErrors }, use) => {
    const problems: string[] = []
    const contexts: BrowserContext[] = []
    await use(async () => {
      const context = await browser.newContext()
      context.on(
        'console',
        (message) => message.type() === 'error' && problems.push(`${message.text()} ${message.location().url}`),
      )
      context.on('weberror', (thrown) => problems.push(String(thrown.error())))
      context.on('request', (request) => {
        const { origin, protocol } = new URL(request.url())
        if (protocol !== 'data:' && origin !== new URL(baseURL ?? '').origin)
          problems.push(`Requested ${request.url()}`)
      })
      contexts.push(context)
      return context.newPage()
    })
    await Promise.all(contexts.map((context) => context.close()))
    expect(problems.filter((problem) => !expectedErrors.some((pattern) => pattern.test(problem)))).toEqual([])
  },
  page: async ({ newPage }, use) => use(await newPage()),
})

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true })
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true })
export const figure = (page: Page, label: string) => page.locator('dl > div', { hasText: label }).locator('dd')

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'], preload: false })
    .setLegacyMode()
    .analyze()
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([])
}

/** Logs in through the page, and returns a way to call the API as that user. */
export async function logIn(page: Page, phone = newPhone()) {
  await page.goto('/#/me')
  await field(page, 'Phone').fill(phone)
  await button(page, 'Send code').click()
  await expect(field(page, 'Code')).toHaveValue(/^\d{6}$/)
  await field(page, 'Code').press('Enter')
  await expect(button(page, 'Log out')).toBeVisible()
  const saved = await page.evaluate(() => localStorage.getItem('tandian.session'))
  const { id, token } = JSON.parse(saved ?? '') as { id: number; token: string }

  async function call<T>(method: string, path: string, data?: object) {
    const response = await page.request.fetch(path, {
      method,
      data,
      headers: { authorization: token, 'X-Api-Style': 'plain' },
    })
    await expect(response).toBeOK()
    return ((await response.json()) as { data: T }).data
  }
  return { id, call }
}

export async function photo(page: Page) {
  return { name: 'photo.png', mimeType: 'image/png', buffer: await page.screenshot() }
}
