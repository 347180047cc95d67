<script setup lang="ts">
import { Button, CellGroup, Field, Form } from 'vant'
import { reactive } from 'vue'
import { whoAmI } from '@/account/account'
import { api, byId, data } from '@/api/client'
import { upload } from '@/api/images'
import { t } from '@/language/language'
import { useNavigation } from '@/shell/navigation'
import ErrorLine from '@/ui/ErrorLine.vue'
import FilePicker from '@/ui/FilePicker.vue'
import { useAction, useLoad } from '@/ui/loading'
import LoadState from '@/ui/LoadState.vue'
import UserAvatar from '@/ui/UserAvatar.vue'

const { backOr, leaveAfter } = useNavigation()
const form = reactive({
  nickName: '',
  city: '',
  introduce: '',
  birthday: '',
  gender: undefined as boolean | undefined,
  icon: undefined as string | undefined,
})

const me = useLoad(async () => {
  const { user } = await whoAmI()
  const { city = '', introduce = '', birthday = '', gender } = await data(api.GET('/user/info/{id}', byId(user.id)))
  Object.assign(form, { nickName: user.nickName, city, introduce, birthday, gender })
  return user
})

const changeIcon = useAction(async ([file]: File[]) => {
  if (file) form.icon = await upload(file, { keep: true })
})

const save = useAction(() => {
  const body = { ...form, birthday: form.birthday || undefined }
  return leaveAfter(api.PUT('/user/me', { body }), () => backOr('/me'))
})
</script>

<template>
  <Form class="page narrow" @submit="save.run()">
    <h1>{{ t('editProfile') }}</h1>
    <template v-if="me.value">
      <div class="card row">
        <UserAvatar :id="me.value.id" :name="form.nickName" :icon="form.icon ?? me.value.icon" :size="64" />
        <FilePicker accept="image/jpeg,image/png,image/webp,image/gif" @pick="changeIcon.run">{{
          t(changeIcon.busy ? 'uploading' : 'changeIcon')
        }}</FilePicker>
      </div>
      <CellGroup class="fields">
        <Field v-model="form.nickName" :label="t('nickName')" />
        <Field v-model="form.city" :label="t('city')" />
        <Field v-model="form.introduce" type="textarea" rows="3" :label="t('introduce')" />
      </CellGroup>
      <div class="card row">
        <label class="control"
          >{{ t('gender') }}
          <select v-model="form.gender">
            <option :value="undefined" disabled>{{ t('notSet') }}</option>
            <option :value="false">{{ t('male') }}</option>
            <option :value="true">{{ t('female') }}</option>
          </select>
        </label>
        <label class="control">{{ t('birthday') }}<input v-model="form.birthday" type="date" /></label>
      </div>
      <ErrorLine :text="changeIcon.error || save.error" />
      <Button round type="primary" native-type="submit" :disabled="changeIcon.busy || save.busy">{{
        t('save')
      }}</Button>
    </template>
    <LoadState v-else :error="me.error" @retry="me.reload" />
  </Form>
</template>
