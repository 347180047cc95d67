import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig } from '@playwright/test'

function findChromium() {
  const directories = (process.env.PATH ?? '').split(delimiter)
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    directories.map((each) => join(each, name)),
  )
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file))
  if (!found) throw new Error('Cannot find Chromium. Put it on PATH, or set CHROMIUM to the program.')
  return found
}

/** Every new window would load two pages for its address bar, which takes a quarter of a short test's time. */
const NO_OMNIBOX = '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'

export default defineConfig({
  testDir: 'e2e',
  globalSetup: fileURLToPath(new URL('e2e/support/setup.ts', import.meta.url)),
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.TANDIAN_URL ?? 'http://127.0.0.1:8081',
    locale: 'en',
    viewport: { width: 390, height: 844 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic', NO_OMNIBOX] },
  },
})
