<script setup lang="ts">
import { Icon, Progress } from 'vant'
import { computed, ref } from 'vue'
import { thumbnail } from '@/api/images'
import { t } from '@/language/language'
import ErrorLine from '@/ui/ErrorLine.vue'
import FilePicker from '@/ui/FilePicker.vue'
import { uploadsOf } from './uploads'

const MOST = 9
const images = defineModel<string[]>({ required: true })
const { draftKey } = defineProps<{ draftKey: string }>()
const { pending, add, start, drop } = uploadsOf(draftKey)
const room = computed(() => MOST - images.value.length - pending.length)
const tooMany = ref(false)

function pick(files: File[]) {
  tooMany.value = files.length > room.value
  files.slice(0, room.value).forEach(add)
}
</script>

<template>
  <div class="card stack">
    <div class="tiles">
      <div v-for="(path, index) in images" :key="path">
        <img :src="thumbnail(path, 200)" :alt="t('photoNumber', index + 1)" />
        <button
          type="button"
          class="remove"
          :aria-label="t('removePhoto', t('photoNumber', index + 1))"
          @click="images = images.filter((each) => each !== path)"
        >
          ×
        </button>
      </div>
      <div v-for="item in pending" :key="item.preview">
        <img class="faint" :src="item.preview" alt="" />
        <button v-if="item.error" type="button" class="retry link" @click="start(item)">{{ t('retry') }}</button>
        <div v-else class="progress" role="progressbar" :aria-label="t('uploading')" :aria-valuenow="item.percent">
          <Progress :percentage="item.percent" :show-pivot="false" aria-hidden="true" />
        </div>
        <button type="button" class="remove" :aria-label="t('removePhoto', item.file.name)" @click="drop(item)">
          ×
        </button>
      </div>
      <FilePicker v-if="room > 0" accept="image/jpeg,image/png,image/webp,image/gif" multiple @pick="pick">
        <Icon name="photograph" size="26" aria-hidden="true" />{{ t('addPhotos') }}
      </FilePicker>
    </div>
    <ErrorLine v-for="item in pending" :key="item.preview" :text="item.error && `${item.file.name}: ${item.error}`" />
    <ErrorLine :text="tooMany ? t('tooManyPhotos', MOST) : ''" />
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
  gap: 8px;
}
.tiles > * {
  position: relative;
  aspect-ratio: 1;
}
img {
  position: absolute;
  width: 100%;
  height: 100%;
  border-radius: 10px;
  object-fit: cover;
}
.faint {
  opacity: 0.5;
}
.remove {
  position: absolute;
  top: 4px;
  right: 4px;
  width: 26px;
  height: 26px;
  border-radius: 50%;
  background: #26211d;
  color: #fff;
}
.progress,
.retry {
  position: absolute;
  inset: auto 8px 8px;
}
.retry {
  border-radius: 14px;
  background: #fff;
}
</style>
