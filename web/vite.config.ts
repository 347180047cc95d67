import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'

/** Vant embeds its icon font, and also names a copy on a CDN, which the Content-Security-Policy forbids. */
const dropRemoteFont: Plugin = {
  name: 'drop-remote-font',
  enforce: 'pre',
  transform: (code, id) =>
    /vant.*\.css$/.test(id) ? code.replace(/,\s*url\(["']?(https?:)?\/\/[^)]*\)\s*format\([^)]*\)/g, '') : null,
}

/** The gateway sends these in place of the originals, and so compresses nothing itself. */
const gzipAssets: Plugin = {
  name: 'gzip-assets',
  writeBundle({ dir = 'dist' }) {
    for (const name of readdirSync(`${dir}/assets`).filter((each) => /\.(js|css)$/.test(each))) {
      const file = `${dir}/assets/${name}`
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }))
    }
  },
}

export default defineConfig({
  plugins: [vue(), dropRemoteFont, gzipAssets],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  // The Content-Security-Policy allows no image in a data: address.
  build: { assetsInlineLimit: 0 },
  server: {
    proxy: {
      '^/(user|follow|blog|feed|upload|imgs|shop|shop-type|stats|reports|admin|notices|search|stream)(/|\\?|$)':
        process.env.TANDIAN_URL ?? 'http://127.0.0.1:8081',
    },
  },
})
