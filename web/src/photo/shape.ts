import type { Photo } from '@/api/types'

const TALLEST = 9 / 16
const WIDEST = 2

/** The width of a photo's frame over its height: the photo's own, unless that would leave a sliver or fill the screen. */
export const frameRatio = ({ width, height }: Photo) =>
  width && height ? Math.min(Math.max(width / height, TALLEST), WIDEST) : 1

/** Such as a menu, whose text is too small to read when all of it fits the screen. */
export const isTall = ({ width, height }: { width?: number; height?: number }) =>
  width !== undefined && height !== undefined && width / height < TALLEST
