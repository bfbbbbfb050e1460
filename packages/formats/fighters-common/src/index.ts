export { detectByTable } from './detect';
export { localProblems } from './local-names';
export {
  type AssetKind,
  assetName,
  checkDefId,
  type DefKind,
  defId,
  defReference,
  isBuiltinId,
  splitDefId,
} from './names';
export { type InSi, units } from './units';
