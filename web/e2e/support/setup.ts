import { request, type FullConfig } from '@playwright/test'
import { ADMIN, logInByCode } from './api'

/** A phone has one code at a time, so the workers share one login of the admin's. */
export default async function logAdminIn({ projects }: FullConfig) {
  const context = await request.newContext({ baseURL: projects[0]?.use.baseURL })
  process.env.ADMIN_TOKEN = await logInByCode(context, ADMIN)
  await context.dispose()
}
