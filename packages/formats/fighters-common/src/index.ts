export { isBuiltinId, splitDefId } from './names';
export type { InSi } from './units';

// Released, and kept for the programs that import them.

export {
  /** @deprecated Use the format's own package, such as `@fl/weapon-def`. */
  type AssetKind,
  /** @deprecated Use the format's own package, such as `@fl/weapon-def`. */
  assetName,
  /** @deprecated Use the format's own package, such as `@fl/weapon-def`. */
  checkDefId,
  /** @deprecated Use the format's own package, such as `@fl/weapon-def`. */
  type DefKind,
  /** @deprecated Use the format's own package, such as `@fl/weapon-def`. */
  defId,
  /** @deprecated Use the format's own package, such as `@fl/weapon-def`. */
  defReference,
  /** @deprecated Use the format's own package, such as `@fl/weapon-def`. */
  detectByTable,
  /** @deprecated Use the format's own package, such as `@fl/weapon-def`. */
  localProblems,
  /** @deprecated Use the format's own package, such as `@fl/weapon-def`. */
  units,
} from './internal';
