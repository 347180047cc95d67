<script setup lang="ts">
import * as L from 'leaflet'
import 'leaflet/dist/leaflet.css'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { t } from '@/language/language'
import type { Position } from '@/shop/position'
import { mapSettings, type Box } from './settings'

const STREET_ZOOM = 16
const MAX_LATITUDE = 85

/** All positions are in the map's datum. */
const { centre, pins, area, marksCentre } = defineProps<{
  centre: Position
  pins: (Position & { name: string; label?: string; open?: () => unknown })[]
  /** The part to start with, after which the view is the user's. Without it, the view moves to show every pin. */
  area?: Box
  /** Whether the centre is the user's own position. */
  marksCentre?: boolean
}>()
const emit = defineEmits<{ tap: [at: Position] }>()
const root = useTemplateRef('root')
const markers = L.layerGroup()
let map: L.Map | undefined

const place = ({ x, y }: Position) => L.latLng(y, x)

/** Leaflet takes a string for HTML. */
const asText = (text: string) => Object.assign(document.createElement('span'), { textContent: text })
/** Leaflet's own control would read the credit as HTML. */
const drawCredit = () => Object.assign(asText(mapSettings.credit), { className: 'leaflet-control-attribution' })

function draw() {
  markers.clearLayers()
  for (const [index, pin] of pins.entries()) {
    const icon = L.divIcon({ className: 'pin', html: asText(pin.label ?? ''), iconSize: [26, 26] })
    // The list beside the map has the same shops for the keyboard.
    L.marker(place(pin), { icon, title: pin.name, keyboard: false, zIndexOffset: -index })
      .on('click', () => pin.open?.())
      .addTo(markers)
  }
  if (marksCentre) {
    const icon = L.divIcon({ className: 'me', iconSize: [14, 14] })
    L.marker(place(centre), { icon, interactive: false, keyboard: false }).addTo(markers)
  }
  if (!area) {
    map?.fitBounds(L.latLngBounds([centre, ...pins].map(place)), {
      maxZoom: STREET_ZOOM,
      padding: [28, 28],
      animate: false,
    })
  }
}

/** What is in view, as the API takes it. It has no box wider than half the earth. */
function view(): Box | undefined {
  if (!map) return undefined
  const [bounds, { lng }] = [map.getBounds(), map.getCenter()]
  const reach = Math.min(bounds.getEast() - lng, 89)
  const wrapped = (x: number) => L.Util.wrapNum(x, [-180, 180], true)
  return {
    minX: wrapped(lng - reach),
    maxX: wrapped(lng + reach),
    minY: Math.max(bounds.getSouth(), -MAX_LATITUDE),
    maxY: Math.min(bounds.getNorth(), MAX_LATITUDE),
  }
}

onMounted(() => {
  if (!root.value) return
  map = L.map(root.value, {
    zoomControl: false,
    attributionControl: false,
    minZoom: 3,
    maxZoom: 18,
    zoomAnimation: false,
  })
  map
    .setView(place(centre), STREET_ZOOM)
    .on('click', ({ latlng }) => emit('tap', { x: latlng.wrap().lng, y: latlng.lat }))
  L.control.zoom({ zoomInTitle: t('zoomIn'), zoomOutTitle: t('zoomOut') }).addTo(map)
  L.control.scale({ imperial: false }).addTo(map)
  if (mapSettings.tiles) L.tileLayer(mapSettings.tiles).addTo(map)
  if (mapSettings.credit) Object.assign(new L.Control({ position: 'bottomright' }), { onAdd: drawCredit }).addTo(map)
  if (area)
    map.fitBounds([
      [area.minY, area.minX],
      [area.maxY, area.maxX],
    ])
  markers.addTo(map)
  draw()
})
watch(() => JSON.stringify([centre, pins, area, marksCentre]), draw)
onBeforeUnmount(() => map?.remove())
defineExpose({ view })
</script>

<template>
  <div ref="root" class="map" role="region" :aria-label="t('map')" />
</template>

<style scoped>
div.map {
  z-index: 0;
  height: 260px;
  border-radius: 10px;
  background: #f3ede6;
}
.map :deep(.pin) {
  display: grid;
  place-items: center;
  border: 2px solid #fff;
  border-radius: 50%;
  background: var(--brand);
  box-shadow: 0 1px 4px #0006;
  color: #fff;
  font-size: 12px;
}
.map :deep(.me) {
  border: 2px solid #fff;
  border-radius: 50%;
  background: #1760c4;
}
div.map :deep(.leaflet-bar a) {
  width: var(--tap);
  height: var(--tap);
  line-height: var(--tap);
}
</style>
