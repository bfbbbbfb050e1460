// For fl's own packages only. These exports may change in any release.

export { detectByTable } from './detect';
export { REUSE_EXAMPLE } from './examples';
export { KTX2_HEADER_SIZE, KTX2_IDENTIFIER, type Ktx2Header, type Ktx2Layout, ktx2FieldSpan, readKtx2 } from './ktx2';
export { localProblems } from './local-names';
export { type AssetKind, assetName, checkDefId, type DefKind, defId, defReference, theaterPath } from './names';
export { tomlRules, UNCHECKED } from './reading';
export { type SiKeys, units } from './units';
export { misreadNumbers } from './yaml-numbers';
