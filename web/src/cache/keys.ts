/**
 * The key of every query. Outdating a key outdates all that begin with it, so `post(7)` covers that post's comments
 * and likers, and `postLists` covers the feed.
 */
export const keys = {
  posts: ['post'],
  post: (id: number) => ['post', id],
  comments: (postId: number, from?: number) => ['post', postId, 'comments', from],
  likers: (postId: number) => ['post', postId, 'likers'],

  postLists: ['postList'],
  rankedLists: ['postList', 'ranked'],
  ranked: (list: string, city: string, readerId?: number) => ['postList', 'ranked', list, city, readerId],
  postSearch: (search: object) => ['postList', 'search', search],
  feed: ['postList', 'feed'],
  postsOf: (owner: 'user' | 'shop', id: number) => ['postList', owner, id],
  newestInFeed: ['newestInFeed'],

  users: ['user'],
  user: (id: number) => ['user', id],
  people: (userId: number, relation: string) => ['user', userId, relation],

  userSearch: (q: string) => ['user', 'search', q],
  avoided: (kind: string) => ['user', kind],
  sessions: ['sessions'],
  notices: ['notice'],
  noticesOf: (kind: string) => ['notice', kind],
  eraseTime: ['eraseTime'],
  shops: ['shop'],
  shop: (id: number) => ['shop', id],
  shopSearch: (search: object) => ['shop', 'search', search],
  cities: ['shop', 'cities'],
  point: (point: object) => ['point', point],
  shopTypes: ['shopTypes'],
  defaultDatum: ['defaultDatum'],
  importPreview: (input: object) => ['importPreview', input],

  photoChecks: ['photoCheck'],
  photoCheck: (path: string) => ['photoCheck', path],

  today: ['today'],
  calendars: ['calendar'],
  calendar: (today: string, month: string) => ['calendar', today, month],
  visits: (scope: string, range: object) => ['visits', scope, range],

  console: ['console'],
  consoleList: (name: string, filter?: unknown) => ['console', name, filter],
  role: ['role'],
  guardedImage: (address: string) => ['guardedImage', address],
} as const
