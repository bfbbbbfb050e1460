// What only fl's own packages use. No promise covers it.

export { type FrontlineTheater, theatersFor } from './pack/frontline-theaters';
export { isContent } from './pack/layout';
export { type MapKind, mapKindOf, textureBuiltFrom } from './texture/masters';
