import type { Page } from '@playwright/test'

type Path = string | RegExp

/** Keeps requests to the path waiting until the returned function is called. */
export async function hold(page: Page, path: Path) {
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route(path, (route) => released.then(() => route.continue()))
  return release
}

/** The next write to the path takes effect, and its answer never arrives. */
export async function loseAnswer(page: Page, path: Path) {
  let isLost = false
  await page.route(path, async (route) => {
    if (isLost || route.request().method() === 'GET') return route.fallback()
    isLost = true
    await route.fetch()
    await route.abort()
  })
}

/** Collects the bodies of the page's requests with this method. */
export function bodiesSent(page: Page, method: string) {
  const bodies: unknown[] = []
  page.on('request', (request) => request.method() === method && bodies.push(request.postDataJSON()))
  return bodies
}
