let uncounted: string | undefined

/** Lets the next request for this API path count as a view. Every other request says that it is none. */
export function expectView(path: string | undefined) {
  uncounted = path
}

export function takeView(request: Request) {
  const isView = request.method === 'GET' && new URL(request.url).pathname === uncounted
  if (isView) uncounted = undefined
  return isView
}
