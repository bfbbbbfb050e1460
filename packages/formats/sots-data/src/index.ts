export {
  aiMessages,
  aiNames,
  aiRaiderSections,
  aiSectionAffinities,
  aiTechGroups,
  aiTechModes,
  aiTechPriorities,
  aiWeaponAffinities,
  aiWeaponReplacements,
} from './ai/tables';
export { braceFile } from './braces/format';
export { damageEffects, playerColors, realSpace } from './data/tables';
export { type EffectFile, effect } from './effect/format';
export { iconPlacements } from './gui/placements';
export { spriteTable } from './gui/sprites';
export type { Problem } from './loaded';
export { type IdRegistry, manifest } from './manifest/format';
export { addToManifest, removeFromManifest } from './manifest/ids';
export type { Manifest } from './manifest/schema';
export { type Catalog, catalogOf } from './project/catalog';
export type { CrossCheck } from './project/cross-check';
export { game, loadProject } from './project/game';
export { type ResearchPath, type ResearchStep, researchPath } from './research/research';
export { shipSection } from './section/format';
export type { ShipSectionDef } from './section/resolve';
export type { ShipSectionFile } from './section/schema';
export { type StringTable, stringTable } from './strings/format';
export type { StringsFile } from './strings/schema';
export { type DefaultWeaponsFile, defaultWeapons } from './tables/default-weapons';
export { type TurretFile, type TurretTable, turretTable } from './tables/turrets';
export { techTree } from './tech/format';
export type { AllowsEdge, TechNode, TechTree } from './tech/resolve';
export type { TechFile } from './tech/schema';
export { type TreeModelFile, treeModel } from './tree-model/format';
export { weapon } from './weapon/format';
export type { WeaponDef } from './weapon/resolve';
export type { WeaponFile } from './weapon/schema';
