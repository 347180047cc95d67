// Makes docs/app.png from a stack with the demo data.
import { writeFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import UPNG from 'upng-js'
import { button, link, test } from '../e2e/support'

const DEMO_READER = '13800000001'

async function shoot(page: Page, ready: string) {
  await expect(page.locator(ready).first()).toBeVisible()
  await page.waitForFunction(() => [...document.images].every((image) => image.complete || image.y > innerHeight))
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`
}

/** 256 colours are enough for drawings, and keep the file small. */
function withPalette(png: Buffer) {
  const image = UPNG.decode(new Uint8Array(png).buffer)
  return new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256))
}

test('four screens side by side', async ({ page, newPage, logIn }) => {
  await logIn(page, DEMO_READER)
  await page.goto('/#/me')
  await button(page, '中文').click()
  await link(page, '发现').click()
  const screens = [await shoot(page, 'article img')]
  await page.locator('article a').first().click()
  screens.push(await shoot(page, 'a.card img'))
  await button(page, 'English').click()
  await link(page, 'Nearby').click()
  await expect(page.getByRole('region', { name: 'Map' })).toBeVisible()
  screens.push(await shoot(page, 'a.card img'))
  await page.goto('/#/sign-in')
  screens.push(await shoot(page, '.month'))

  const sheet = await newPage()
  await sheet.setViewportSize({ width: 4 * 390 + 5 * 28, height: 844 + 2 * 28 })
  await sheet.setContent(`<style>
    body { display: flex; gap: 28px; margin: 28px; background: #f3e4d7 }
    img { border-radius: 22px; box-shadow: 0 4px 16px #0003 }
  </style>${screens.join('')}`)
  const picture = withPalette(await sheet.screenshot())
  expect(picture.length).toBeLessThan(400_000)
  writeFileSync(new URL('../../docs/app.png', import.meta.url), picture)
})
