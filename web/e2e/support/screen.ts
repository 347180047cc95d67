import AxeBuilder from '@axe-core/playwright'
import { expect, type Locator, type Page } from '@playwright/test'

export const button = (page: Page | Locator, name: string | RegExp) => page.getByRole('button', { name, exact: true })
export const link = (page: Page | Locator, name: string | RegExp) => page.getByRole('link', { name, exact: true })
export const field = (page: Page | Locator, name: string) => page.getByRole('textbox', { name, exact: true })
export const figure = (page: Page, label: string) => page.locator('dl > div', { hasText: label }).locator('dd')

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'], preload: false })
    .setLegacyMode()
    .analyze()
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([])
}

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true })
export const tab = (page: Page, name: string) => link(page.getByRole('navigation'), name)
export const cardTitles = (page: Page) => page.locator('article h2')
export const comment = (page: Page, text: string) => page.getByRole('listitem').filter({ hasText: text })
export const scrollOf = (page: Page) => page.evaluate(() => scrollY)

export async function boxOf(locator: Locator) {
  await expect(locator).toBeVisible()
  return locator.evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect)
}

/** Taps a button that asks first, and agrees. */
export async function confirm(within: Page | Locator, name: string) {
  const opener = button(within, name).first()
  await opener.click()
  await button(opener.page().getByRole('dialog'), name).click()
}

export async function write(page: Page, title: string, text = 'Text') {
  await field(page, 'Title').fill(title)
  await field(page, 'Text').fill(text)
}

export async function sendComment(page: Page, text: string) {
  await field(page, 'Write a comment').fill(text)
  await button(page, 'Send').click()
}

export async function fillInLogin(page: Page, phone: string) {
  await field(page, 'Phone').fill(phone)
  await button(page, 'Send code').click()
  await expect(field(page, 'Code')).toHaveValue(/^\d{6}$/)
  await field(page, 'Code').press('Enter')
}

export async function scrollToEnd(page: Page) {
  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight))
    await expect(page.getByText('That is all')).toBeInViewport({ timeout: 300 })
  }).toPass({ intervals: [0] })
}

/** Waits until no query is on its way and no button is busy. */
export const settled = (page: Page) => expect(page.locator('.activity, button[aria-busy=true]')).toHaveCount(0)
