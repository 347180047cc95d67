import { send } from '@/api/client'
import { t } from '@/language/language'
import { notify } from '@/ui/notice'

/**
 * For when a script cannot be loaded on demand. If the server answers, the client has been upgraded since this tab
 * loaded it, and a reload mends that. Drafts outlive the reload.
 */
export async function reloadAt(fullPath: string) {
  try {
    await send(new Request('/', { cache: 'no-store' }))
  } catch {
    return notify(t('offline'))
  }
  history.replaceState(null, '', `#${fullPath}`)
  location.reload()
}
