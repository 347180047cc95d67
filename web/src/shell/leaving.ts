import { useRouter, type Router } from 'vue-router'

/** A page that was opened directly has nothing to go back to. */
export function backOr(router: Router, path: string) {
  if (router.options.history.state.back) router.back()
  else void router.replace(path)
}

/** Ways to leave a page whose work is done. They do nothing if the user has gone elsewhere meanwhile. */
export function useLeaving() {
  const router = useRouter()
  const here = router.currentRoute.value.path
  const ifStillHere = (leave: (path: string) => unknown) => (path: string) => {
    if (router.currentRoute.value.path === here) leave(path)
  }
  return {
    backOr: ifStillHere((path) => backOr(router, path)),
    replaceWith: ifStillHere(router.replace),
    /** Goes back if that is where the path is, which keeps the user's place there. */
    returnTo: ifStillHere((path) =>
      router.options.history.state.back === path ? router.back() : router.replace(path),
    ),
  }
}
