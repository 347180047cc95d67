import { test as base, expect, type BrowserContext, type Page } from '@playwright/test'
import { ADMIN, User } from './api'

interface Fixtures {
  /** Opens another user's browser. */
  newPage: () => Promise<Page>
  /** Logs a user in through the API, a new one unless the phone is given. A page that is given starts as that user. */
  logIn: (page?: Page, phone?: string) => Promise<User>
  /** The console errors that a test causes on purpose. Any other fails it, as does a request to another origin. */
  expectedErrors: RegExp[]
}

/** For a test that opens Discover, where another test may delete a photo between the list's answer and its own. */
export const OTHERS_PHOTO_GONE = /404 .*\/imgs\//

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
  logIn: ({ request }, use) =>
    use(async (page, phone) => {
      const user = await User.logIn(request, phone)
      if (page) await storeSession(page, user)
      return user
    }),
  page: async ({ newPage }, use) => use(await newPage()),
})

/** Only on the first load, so that a session which has ended stays ended. */
function storeSession(page: Page, { token, id, phone }: User) {
  return page.addInitScript(
    (session) => {
      if (location.protocol === 'about:' || localStorage.getItem('test.started')) return
      localStorage.setItem('test.started', 'true')
      localStorage.setItem('tandian.session', JSON.stringify(session))
    },
    { token, id, admin: phone === ADMIN },
  )
}
