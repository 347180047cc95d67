import { whoAmI } from '@/account/account'
import { api } from '@/api/client'
import { deleteUpload, isOurImage } from '@/api/images'
import type { ProfileChange } from '@/api/types'
import { queryClient } from '@/cache/cache'
import { keys } from '@/cache/keys'
import { t } from '@/language/language'
import { fetchProfile, type Profile } from './queries'

/** A field that is not set is empty, or null for the gender. An edit builds on the text that is withheld, if any is. */
export const fieldsOf = ({ nickName, icon, info }: Profile) => ({
  nickName: info?.withheld?.nickName ?? nickName,
  icon: info?.withheld?.icon ?? icon,
  city: (info?.withheld ?? info)?.city ?? '',
  introduce: (info?.withheld ?? info)?.introduce ?? '',
  gender: info?.gender ?? null,
  birthday: info?.birthday ?? '',
  hideBirthday: info?.hideBirthday ?? false,
  personalized: info?.personalized ?? true,
})

export type ProfileFields = ReturnType<typeof fieldsOf>

const CLEARABLE = ['icon', 'city', 'introduce', 'gender', 'birthday'] as const

/** Sends only the changed fields. A profile has no version, so it is read again to see that they are still as shown. */
export async function saveProfile(shown: Profile, form: ProfileFields, changed: (keyof ProfileFields)[]) {
  if (!changed.length) return
  const clear = CLEARABLE.filter((field) => changed.includes(field) && (form[field] ?? '') === '')
  const given = changed.filter((field) => !clear.some((cleared) => cleared === field))
  const body: ProfileChange = {
    ...Object.fromEntries(given.map((field) => [field, form[field]])),
    ...(clear.length > 0 && { clear }),
  }

  const [before, now] = [fieldsOf(shown), fieldsOf(await fetchProfile(shown.id))]
  if (changed.some((field) => now[field] !== before[field] && now[field] !== form[field])) {
    throw new Error(t('profileChanged'))
  }
  await api.PUT('/user/me', { body })
  // A reload would only read the old scroll again.
  if (changed.includes('personalized')) queryClient.removeQueries({ queryKey: keys.rankedLists })
}

const deleted = new Set<string>()

/** The server keeps an icon until it is deleted. This asks which is in use, since a save's answer may have been lost. */
export async function deleteIfUnused(icon: string | undefined) {
  if (!icon || !isOurImage(icon)) return
  try {
    const profile = await fetchProfile((await whoAmI()).user.id)
    if (profile.icon === icon || profile.info?.withheld?.icon === icon || deleted.has(icon)) return
    deleted.add(icon)
    await deleteUpload(icon)
  } catch (failure) {
    deleted.delete(icon)
    console.warn(`Cannot tell whether ${icon} is in use`, failure)
  }
}
