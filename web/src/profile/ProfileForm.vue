<script setup lang="ts">
import { Button } from 'vant'
import { computed, watch } from 'vue'
import { IMAGE_TYPES } from '@/api/images'
import { useAction } from '@/cache/action'
import { keys } from '@/cache/keys'
import DraftFooter from '@/draft/DraftFooter.vue'
import { useEdit } from '@/draft/edit'
import EditStatus from '@/draft/EditStatus.vue'
import UploadErrors from '@/draft/UploadErrors.vue'
import { useUploads } from '@/draft/uploads'
import FieldForm from '@/form/FieldForm.vue'
import SelectField from '@/form/SelectField.vue'
import TextField from '@/form/TextField.vue'
import { t } from '@/language/language'
import { useLeaving } from '@/shell/leaving'
import FilePicker from '@/ui/FilePicker.vue'
import UserAvatar from '@/ui/UserAvatar.vue'
import { deleteIfUnused, fieldsOf, saveProfile, type ProfileFields } from './editing'
import type { Profile } from './queries'

const LABELS = {
  nickName: 'nickName',
  icon: 'icon',
  city: 'city',
  introduce: 'introduce',
  gender: 'gender',
  birthday: 'birthday',
  hideBirthday: 'hideBirthday',
  personalized: 'personalized',
} as const

const { profile } = defineProps<{ profile: Profile }>()
const { backOr } = useLeaving()
const saved = computed(() => fieldsOf(profile))
const edit = useEdit('profile', () => saved.value)
const { form, changes, changed, conflicts } = edit

const genders = computed(() => [
  { value: null, text: t('notSet') },
  { value: false, text: t('male') },
  { value: true, text: t('female') },
])

function savedText(field: keyof ProfileFields) {
  if (field === 'gender') return genders.value.find(({ value }) => value === saved.value.gender)?.text
  return saved.value[field] || t('notSet')
}

function setBirthday(birthday: string) {
  const isNew = !form.birthday
  form.birthday = birthday
  if (!birthday) edit.takeSaved('hideBirthday')
  else if (isNew) form.hideBirthday = true
}

watch(
  () => changes.value.icon?.to,
  (_now, givenUp) => deleteIfUnused(givenUp),
  { flush: 'sync' },
)

// This also sees a save whose answer was lost, after which the user may leave without closing the form.
watch(
  () => saved.value.icon,
  (now, replaced) => now === form.icon && deleteIfUnused(replaced),
)

const uploads = useUploads('icon', { keep: true, onUploaded: (path) => (form.icon = path) })
const uploading = computed(() => uploads.pending.some(({ error }) => !error))

/** The latest choice wins over one that is still uploading. */
function chooseIcon([file]: File[]) {
  uploads.clear()
  if (file) uploads.add(file)
  else form.icon = ''
}

function close() {
  void deleteIfUnused(changes.value.icon?.from)
  uploads.clear()
  edit.clear()
  backOr('/me')
}

const save = useAction({
  key: ['saveProfile'],
  perform: () => saveProfile(profile, form, changed.value),
  // The name and the icon are on every post, comment and list of people.
  outdates: [keys.users, keys.posts, keys.postLists],
  done: close,
  showsError: true,
})
</script>

<template>
  <FieldForm :error="save.error" @submit="save.run()">
    <EditStatus v-slot="{ field }" :edit :labels="LABELS">
      <UserAvatar v-if="field === 'icon'" :id="profile.id" :name="saved.nickName" :icon="saved.icon" :size="64" />
      <template v-else>{{ savedText(field) }}</template>
    </EditStatus>
    <fieldset class="stack" :disabled="save.busy">
      <div class="card stack">
        <div class="row">
          <UserAvatar
            :id="profile.id"
            :name="form.nickName"
            :icon="form.icon"
            :size="64"
            :guarded="!!profile.info?.withheld"
          />
          <FilePicker :accept="IMAGE_TYPES" @pick="$event.length && chooseIcon($event)">{{
            t('changeIcon')
          }}</FilePicker>
          <button v-if="form.icon" type="button" class="link" :aria-label="t('removeIcon')" @click="chooseIcon([])">
            {{ t('remove') }}
          </button>
        </div>
        <p class="muted" role="status">{{ t(uploading ? 'uploading' : 'seenByAll') }}</p>
        <UploadErrors :uploads />
        <TextField v-model="form.nickName" name="nickName" :label="t('nickName')" :hint="t('seenByAll')" :limit="32" />
      </div>
      <div class="card stack">
        <TextField v-model="form.city" name="city" :label="t('city')" :hint="t('seenByUsers')" :limit="64" />
        <TextField
          v-model="form.introduce"
          name="introduce"
          :label="t('introduce')"
          :hint="t('seenByUsers')"
          :limit="128"
          :rows="3"
        />
        <SelectField
          v-model="form.gender"
          name="gender"
          :label="t('gender')"
          :hint="t('seenByUsers')"
          :options="genders"
        />
        <TextField
          :model-value="form.birthday"
          name="birthday"
          type="date"
          :label="t('birthday')"
          :hint="t(form.hideBirthday || !form.birthday ? 'seenByMe' : 'seenByUsers')"
          @update:model-value="setBirthday"
        >
          <button v-if="form.birthday" type="button" class="link" @click="setBirthday('')">{{ t('clear') }}</button>
        </TextField>
        <label v-if="form.birthday" class="row tap">
          <input v-model="form.hideBirthday" type="checkbox" />{{ t('hideBirthday') }}
        </label>
      </div>
      <div class="card">
        <label class="row tap">
          <input v-model="form.personalized" type="checkbox" role="switch" />{{ t('personalized') }}
        </label>
        <p class="muted">{{ t('personalizedHint') }}</p>
      </div>
    </fieldset>
    <template #submit>
      <Button
        round
        type="primary"
        native-type="submit"
        v-bind="save.attrs"
        :disabled="uploading || conflicts.length > 0"
      >
        {{ t('save') }}
      </Button>
      <DraftFooter v-if="changed.length && !save.busy" @discard="close" />
    </template>
  </FieldForm>
</template>

<style scoped>
[type='checkbox'] {
  width: 20px;
  height: 20px;
  accent-color: var(--brand);
}
</style>
