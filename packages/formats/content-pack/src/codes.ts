import { assetCodes } from './examples/asset-codes';
import { frontlineCodes } from './examples/frontline-codes';
import { packCodes } from './examples/pack-codes';
import { releaseCodes } from './examples/release-codes';
import { scriptCodes } from './examples/script-codes';

/** The diagnostics of meshes, textures, sounds and scripts, and of a pack as a whole. */
export const codes = { ...assetCodes, ...frontlineCodes, ...packCodes, ...releaseCodes, ...scriptCodes };

/** The code of a diagnostic from this package. */
export type Code = keyof typeof codes;
