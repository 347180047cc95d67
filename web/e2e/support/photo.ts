import UPNG from 'upng-js'

/** A grey PNG, as a file input and an upload take it. */
export function photo(width = 390, height = 260) {
  const pixels = new Uint32Array(width * height).fill(0xff808080)
  return {
    name: 'photo.png',
    mimeType: 'image/png',
    buffer: Buffer.from(UPNG.encode([pixels.buffer], width, height, 0)),
  }
}
