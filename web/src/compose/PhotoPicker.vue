<script setup lang="ts">
import { Icon, Progress } from 'vant'
import { computed, ref, reactive } from 'vue'
import { IMAGE_TYPES, isOurImage, thumbnail } from '@/api/images'
import UploadErrors from '@/draft/UploadErrors.vue'
import type { Uploads } from '@/draft/uploads'
import { t } from '@/language/language'
import GuardedImage from '@/photo/GuardedImage.vue'
import ErrorLine from '@/ui/ErrorLine.vue'
import FilePicker from '@/ui/FilePicker.vue'
import TileButton from './TileButton.vue'

const MOST = 9
const images = defineModel<string[]>({ required: true })
const { uploads } = defineProps<{ uploads: Uploads; expired: string[] }>()
const count = computed(() => images.value.length + uploads.pending.length)
const tooMany = ref(false)
const nameOf = (index: number) => t('photoNumber', index + 1)

function pick(files: File[]) {
  const room = MOST - count.value
  tooMany.value = files.length > room
  for (const file of files.slice(0, room)) uploads.add(file)
}

const without = (path: string) => images.value.filter((each) => each !== path)

function move(path: string, to: number) {
  const reordered = without(path)
  reordered.splice(to, 0, path)
  images.value = reordered
}

/** A photo of a post that is held or hidden is served only with the author's token. */
const refused = reactive(new Set<string>())
</script>

<template>
  <div class="card stack">
    <div class="tiles">
      <div v-for="(path, index) in images" :key="path">
        <p v-if="expired.includes(path)" class="expired">{{ t('expired') }}</p>
        <GuardedImage
          v-else-if="isOurImage(path)"
          :guarded="refused.has(path)"
          @error="refused.add(path)"
          :src="thumbnail(path, 200)"
          :alt="nameOf(index)"
        />
        <TileButton
          class="remove"
          icon="cross"
          :label="t('removePhoto', nameOf(index))"
          @click="images = without(path)"
        />
        <TileButton
          v-if="index > 0"
          class="earlier"
          icon="arrow-left"
          :label="t('moveEarlier', nameOf(index))"
          @click="move(path, index - 1)"
        />
        <TileButton
          v-if="index < images.length - 1"
          class="later"
          icon="arrow"
          :label="t('moveLater', nameOf(index))"
          @click="move(path, index + 1)"
        />
      </div>
      <div v-for="item in uploads.pending" :key="item.id">
        <img class="faint" :src="item.preview" alt="" />
        <div
          v-if="!item.error"
          class="progress"
          role="progressbar"
          :aria-label="t('uploading')"
          :aria-valuenow="item.percent"
        >
          <Progress :percentage="item.percent" :show-pivot="false" aria-hidden="true" />
        </div>
        <TileButton class="remove" icon="cross" :label="t('removePhoto', item.file.name)" @click="uploads.drop(item)" />
      </div>
      <FilePicker v-if="count < MOST" :accept="IMAGE_TYPES" multiple @pick="pick">
        <Icon name="photograph" size="26" aria-hidden="true" />{{ t('addPhotos') }}
        <span aria-hidden="true">{{ count }}/{{ MOST }}</span>
      </FilePicker>
    </div>
    <UploadErrors :uploads />
    <ErrorLine :text="expired.length ? t('photosExpired') : ''" />
    <ErrorLine :text="tooMany ? t('tooManyPhotos', MOST) : ''" />
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
  gap: 8px;
}
.tiles > label {
  gap: 0;
  padding: 0;
}
.tiles > * {
  position: relative;
  aspect-ratio: 1;
}
img,
.expired {
  position: absolute;
  width: 100%;
  height: 100%;
  border-radius: 10px;
  background: var(--line);
  object-fit: cover;
}
.expired {
  display: grid;
  place-items: center;
  background: #fdecec;
  color: var(--error);
  font-size: 13px;
}
.faint {
  opacity: 0.5;
}
.remove {
  inset: 0 0 auto auto;
}
.earlier {
  inset: auto auto 0 0;
}
.later {
  inset: auto 0 0 auto;
}
.progress {
  position: absolute;
  inset: auto 8px 8px;
}
</style>
