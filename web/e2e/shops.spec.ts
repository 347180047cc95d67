import { expect, type Page } from '@playwright/test'
import type { Shop } from '@/api/types'
import {
  ADMIN,
  boxOf,
  button,
  confirm,
  expectAccessible,
  field,
  figure,
  fillInLogin,
  heading,
  link,
  newPhone,
  OTHERS_PHOTO_GONE,
  photo,
  test,
  unique,
  untilFound,
  write,
} from './support'

/** Gives the page the settings that the gateway would, and stands in for the tile server. */
async function useTiles(page: Page, datum: string) {
  const settings = JSON.stringify({ tiles: '/tiles/{z}/{x}/{y}', credit: '<b>Made up</b>', datum })
  await page.unrouteAll()
  await page.route('/tiles/**', (route) => route.fulfill({ contentType: 'image/png', body: photo().buffer }))
  await page.route('/', async (route) => {
    const response = await route.fetch()
    const body = (await response.text()).replace(/(name="map" content=)"[^"]*"/, `$1'${settings}'`)
    await route.fulfill({ response, body })
  })
}

/** Holds the pin against the tile under it, by the tiles' own projection. */
async function expectPinAt(page: Page, { name, x, y }: Shop) {
  const tiles = 2 ** 16
  const column = ((x + 180) / 360) * tiles
  const row = ((1 - Math.asinh(Math.tan((y * Math.PI) / 180)) / Math.PI) / 2) * tiles
  const tile = await boxOf(page.locator(`img[src="/tiles/16/${Math.floor(column)}/${Math.floor(row)}"]`))
  const pin = await boxOf(page.getByTitle(name))
  expect(Math.abs(pin.x + pin.width / 2 - tile.x - (column % 1) * 256)).toBeLessThan(2)
  expect(Math.abs(pin.y + pin.height / 2 - tile.y - (row % 1) * 256)).toBeLessThan(2)
}

test('a guest picks a city, finds a café, sees it on the map in each datum, and rates it', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(OTHERS_PHOTO_GONE)
  const [admin, earlier] = [await logIn(undefined, ADMIN), await logIn()]
  const [city, name] = [unique('Town'), '雲邊 Café']
  const id = await admin.addShop(name, { city, x: 100.2, y: 25.6 })
  await admin.addShop(name, { city: 'Elsewhere' })
  await earlier.publish('Fine', { shopId: id, rating: 2 })
  await untilFound(page, 'shops', city)

  await page.goto('/#/nearby')
  await expect(page.getByText('Your position is not known')).toBeVisible()
  await page.getByLabel('City').selectOption(city)
  await expect(link(page, /雲邊/).first()).toContainText('0 m')
  await button(page, 'Search this area').click()
  await expect(button(page, 'Back to the radius')).toBeVisible()
  await expect(link(page, /雲邊/).first()).toBeVisible()
  await link(page, 'Search').click()
  await page.getByRole('searchbox').fill('cafe 云边')
  await expect(page.locator('mark')).toHaveText(['雲邊', 'Café'])
  await expectAccessible(page)
  await link(page, /雲邊/).click()
  await expect(page.getByRole('region', { name: 'Users’ rating' })).toContainText('2.0')

  for (const datum of ['wgs84', 'gcj02', 'bd09']) {
    await useTiles(page, datum)
    await page.reload()
    await expectPinAt(page, await admin.get<Shop>(`/shop/${id}?datum=${datum}`))
  }
  await expect(page.getByText('<b>Made up</b>')).toBeVisible()
  await expectAccessible(page)

  await link(page, 'Write about it').click()
  await fillInLogin(page, newPhone())
  const title = unique('Lovely')
  await write(page, title)
  await button(page, '5 of 5 stars').click()
  await button(page, 'Publish').click()
  await link(page, /★ 3.5/).click()
  await expect(page.getByRole('region', { name: 'Users’ rating' })).toContainText('3.5Rated by 2')

  await untilFound(page, 'posts', title)
  await page.goto(`/#/search?tab=posts&q=${title}`)
  await expect(page.getByRole('article').getByRole('img', { name: '5 of 5 stars' })).toBeVisible()
})

test('clearing the city gives the device’s position back', async ({ page, logIn }) => {
  const admin = await logIn(undefined, ADMIN)
  const [city, name] = [unique('Far'), unique('Noodles')]
  await admin.addShop(name, { x: -120, y: -30 })
  await admin.addShop(name, { city, x: 60, y: 30 })
  await untilFound(page, 'shops', city)
  await page.addInitScript(() => localStorage.setItem('tandian.position', '{"x":-120.001,"y":-30}'))
  await page.goto(`/#/search?q=${name}`)
  const nearest = link(page, new RegExp(name)).first()

  await page.getByLabel('City').selectOption(city)
  await expect(nearest).toContainText(`${city}0 m`)
  await page.getByLabel('City').selectOption('')
  await expect(nearest).toContainText('96 m')
})

test('an admin adds a type and a shop, closes, merges and exports', async ({ page, logIn }) => {
  const admin = await logIn(page, ADMIN)
  const [type, name, other] = [unique('Type'), unique('Twin'), unique('Original')]
  await admin.addShop(other)

  await page.goto('/#/console/types')
  await field(page.getByRole('form', { name: 'Add a type' }), 'Name').fill(type)
  await button(page, 'Add a type').click()
  await expect(page.getByRole('form', { name: type })).toBeVisible()

  await page.goto('/#/console/shops/new')
  await field(page, 'Shop name').fill(name)
  await page.getByRole('combobox', { name: 'Type' }).selectOption(type)
  await page.getByRole('region', { name: 'Map' }).click()
  await expect(field(page, 'Longitude')).toHaveValue(/^120\.1/)
  await button(page, 'Save').click()
  await button(page, 'Mark as closed').click()
  await expect(link(page, new RegExp(name))).toContainText('Closed')
  await expectAccessible(page)

  await untilFound(page, 'shops', other)
  await button(page, 'Merge into another').click()
  await page.getByRole('dialog').getByLabel('Shop name').fill(other)
  await button(page, new RegExp(other)).click()
  await button(page, 'Merge').click()
  await expect(heading(page, other)).toBeAttached()

  await page.goto('/#/console/types')
  await confirm(page.getByRole('form', { name: type }), 'Delete')
  await expect(page.getByRole('form', { name: type })).toBeHidden()

  await link(page, 'Shops').click()
  const saving = page.waitForEvent('download')
  await button(page, 'Export CSV').click()
  expect((await saving).suggestedFilename()).toBe('shops.csv')
})

test('unknown headings are named by the admin, and a mistyped type gets a warning', async ({
  page,
  logIn,
  expectedErrors,
}) => {
  expectedErrors.push(/400 .*\/shop\/import/)
  await logIn(page, ADMIN)
  await page.goto('/#/import')
  const buffer = Buffer.from('Place,East,North,type\nA bar,140°W,41°S,酒巴\n')
  await page.getByLabel('Default type').selectOption('Food')
  await page.getByLabel('Choose a file').setInputFiles({ name: 'shops.csv', mimeType: 'text/csv', buffer })
  await expect(page.getByRole('alert')).toContainText('Place, East, North')

  await field(page, 'Columns').fill('name:Place,x:East,y:C')
  await expect(figure(page, 'To add')).toHaveText('1')
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('酒巴')
})
