import type { Release } from '@fl/core/plugin';
import { idOf, withFreshHashes } from './release/manifest';
import { ships } from './release/ships';
import { withTextures } from './release/textures';

/** A pack as the game mounts it: in a folder named for its id, with its textures built and its files hashed. */
export const release: Release = {
  ships,
  async prepare(files, tools) {
    const textured = await withTextures(files, tools);
    const hashed = withFreshHashes(textured.files);
    return { files: hashed.files, made: textured.made, notes: [...textured.notes, ...hashed.notes] };
  },
  topFolder: idOf,
};
