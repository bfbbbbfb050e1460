import type { Document } from '@fl/core';
import type { Conversion } from '@fl/core/format';
import type { TfemMap } from '@fl/tfem';
import type { Level } from '../schema';

const code = () => import('./glb');

/** A level or a map in 3D. A map's is made here because its textures are Dark Forces files. */
export const glbConversions: readonly Conversion[] = [
  {
    from: 'lev',
    to: 'glb',
    isPicture: true,
    // In a level without errors, the game also skips all unread text, so nothing is missing from the model.
    carriesUnread: ({ ok }) => ok,
    convert: async (level, context) => (await code()).drawLevel(level as Document<Level>, context),
  },
  {
    from: 'tfem',
    to: 'glb',
    isPicture: true,
    convert: async (map, context) => (await code()).drawMap(map as Document<TfemMap>, context),
  },
];
