import type { components, paths } from './schema'

type Schemas = components['schemas']

export type Post = Schemas['Blog']
export type RankedPost = Schemas['RankedBlog']
export type RankedPage = Schemas['RankedPage']
export type Photo = Post['photos'][number]
export type NewPost = Schemas['NewPost']
export type Comment = Schemas['Comment']
export type ListedUser = Schemas['ListedUser']
export type ProfileChange = Schemas['ProfileChange']
export type Shop = Schemas['Shop']
export type ShopOrder = NonNullable<paths['/shop/of/type']['get']['parameters']['query']>['sortBy']
export type ImportReport = Schemas['ImportReport']
export type VisitDay = Schemas['VisitDay']
export type Visits = Schemas['VisitReport']
