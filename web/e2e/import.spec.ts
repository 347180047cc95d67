import { utimesSync, writeFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import { ADMIN, button, figure, hold, test, unique } from './support'

const csv = (...rows: string[]) => ['name,lng,lat,type', ...rows].join('\n')
const choose = (page: Page, content: string | Buffer) =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'shops.csv', mimeType: 'text/csv', buffer: Buffer.from(content) })

test.beforeEach(async ({ page, logIn }) => {
  await logIn(page, ADMIN)
  await page.goto('/#/import')
})

test('a file that was corrected on disk is asked for again', async ({ page }, testInfo) => {
  const [file, name] = [testInfo.outputPath('shops.csv'), unique('Corrected')]
  writeFileSync(file, csv(`${name},-140,north,1`))
  utimesSync(file, 1, 1)
  await page.getByLabel('Choose a file').setInputFiles(file)
  await expect(button(page, 'Import')).toBeEnabled()
  writeFileSync(file, csv(`${name},-140,-40,1`))
  await button(page, 'Import').click()
  await expect(page.getByRole('alert')).toHaveText('The file has changed since you chose it. Choose it again.')

  await page.locator('[type=file]').setInputFiles(file)
  await button(page, 'Import').click()
  await expect(figure(page, 'Created')).toHaveText('1')
})

test('the first rows show as they will be read, and nothing is stored until Import', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/400 .*\/shop\/import/)
  const suffix = unique('')
  const teaInGbk = Buffer.from([0xb2, 0xe8])
  await choose(page, Buffer.concat([Buffer.from(csv('')), teaInGbk, Buffer.from(`${suffix},-140,-40,1`)]))
  await expect(page.getByLabel('Encoding')).toHaveAccessibleDescription(/not in this encoding/)
  await expect(button(page, 'Import')).toBeDisabled()

  const firstName = page.getByRole('table', { name: 'The first rows' }).getByRole('cell').first()
  await page.getByLabel('Encoding').selectOption('Big5')
  await expect(firstName).toHaveText(new RegExp(`^[^茶]${suffix}$`))
  await page.getByLabel('Encoding').selectOption('GBK')
  await expect(firstName).toHaveText(`茶${suffix}`)
  expect(await (await logIn()).get(`/shop/of/name?name=${suffix.trim()}`)).toEqual([])
})

test("the form names the default datum, and the report a bad row's name, column and value", async ({ page }) => {
  await choose(page, csv('Lost cafe,-140,north,1'))
  await button(page, 'Import').click()

  await expect(page.getByRole('table', { name: 'Rejected' })).toContainText(/Lost cafe\s*Column “lat”: north/)
  await expect(page.getByLabel('Datum').locator(':checked')).toHaveText('Default (GCJ-02)')
})

test('another file shows as loading, and never over the old report', async ({ page }) => {
  await choose(page, csv('Lost cafe,-140,north,1'))
  await button(page, 'Import').click()
  await expect(figure(page, 'Rejected')).toHaveText('1')
  const release = await hold(page, /\/shop\/import/)
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'b.csv', mimeType: 'text/csv', buffer: Buffer.from(csv('New,-140,-40,1')) })

  await expect(figure(page, 'Rejected')).toBeHidden()
  await expect(page.getByText('Loading…')).toBeVisible()
  release()
  await expect(figure(page, 'To add')).toHaveText('1')
})
