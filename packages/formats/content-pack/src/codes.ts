import { assetCodes } from './examples/asset-codes';
import { frontlineCodes } from './examples/frontline-codes';
import { packCodes } from './examples/pack-codes';

/** The diagnostics of meshes, textures, sounds and scripts, and of a pack as a whole. */
export const codes = { ...assetCodes, ...frontlineCodes, ...packCodes };

/** The code of a diagnostic from this package. */
export type Code = keyof typeof codes;
