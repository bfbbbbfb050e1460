// For fl's own packages only. These exports may change in any release.

export { type FrontlineTheater, theatersFor } from './pack/frontline-theaters';
export { isContent } from './pack/layout';
export { type MapKind, mapKindOf, textureBuiltFrom } from './texture/masters';
