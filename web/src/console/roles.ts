import type { FoundUser } from '@/api/types'
import { t } from '@/language/language'

export const rolesOf = ({ admin, moderator, banned }: FoundUser) =>
  [admin ? t('admin') : moderator && t('moderator'), banned && t('banned')].filter(Boolean).join(' · ')
