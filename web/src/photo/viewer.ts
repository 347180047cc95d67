import PhotoSwipe from 'photoswipe'
import 'photoswipe/style.css'
import { thumbnail } from '@/api/images'
import type { Photo } from '@/api/types'
import { t } from '@/language/language'
import { isTall } from './shape'
import './viewer.css'

const TOP_BAR_HEIGHT = 60

type Zoom = NonNullable<PhotoSwipe['currSlide']>['zoomLevels']

const fitWidth = ({ panAreaSize, elementSize, fit }: Zoom) =>
  panAreaSize && elementSize ? Math.min(1, panAreaSize.x / elementSize.x) : fit

/** Shows photos full screen, with zoom and swipe. A tall one opens as wide as the screen, at its top. */
export function openViewer(photos: Required<Photo>[], index: number) {
  const viewer = new PhotoSwipe({
    dataSource: photos.map(({ path, width, height }, position) => ({
      src: path,
      msrc: thumbnail(path, 800),
      width,
      height,
      alt: t('photoNumber', position + 1),
    })),
    index,
    bgOpacity: 1,
    showHideAnimationType: 'none',
    paddingFn: (_viewport, photo) => ({ top: isTall(photo) ? TOP_BAR_HEIGHT : 0, right: 0, bottom: 0, left: 0 }),
    initialZoomLevel: (zoom) => (isTall(zoom.itemData) ? fitWidth(zoom) : zoom.fit),
    secondaryZoomLevel: (zoom) => Math.max(2 * zoom.initial, Math.min(1, 3 * zoom.fit)),
    closeTitle: t('close'),
    zoomTitle: t('zoom'),
    arrowPrevTitle: t('previousPhoto'),
    arrowNextTitle: t('nextPhoto'),
    errorMsg: t('photoFailed'),
  })
  viewer.on('initialZoomPan', ({ slide }) => (slide.pan.y = slide.bounds.min.y))
  viewer.init()
  viewer.element?.setAttribute('aria-label', t('photos'))
  return viewer
}
