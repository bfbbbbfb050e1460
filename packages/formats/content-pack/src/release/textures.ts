import { type FileMove, memoryTree } from '@fl/core';
import { foldCase } from '@fl/core/format';
import type { ReleaseFiles, ReleaseTools } from '@fl/core/plugin';
import { assetAt, isContent } from '../pack/layout';
import { textureBuiltFrom } from '../texture/masters';

const SIDECAR = '.license';

/** The files with each master replaced by its texture, which takes the master's `.license` file along. */
export async function withTextures(source: ReleaseFiles, tools: ReleaseTools) {
  const textures = await tools.buildTextures(memoryTree(source));
  const names = new Set(textures.map(({ master }) => textureBuiltFrom(master)));
  // The game prefers a KTX2 to a PNG, so an old one would hide a master that is shipped as it is.
  const isReplaced = (path: string): boolean => {
    const asset = assetAt(path);
    if (isContent(path) && textureBuiltFrom(path) !== undefined) return true;
    return asset?.kind === 'texture' && names.has(foldCase(asset.name));
  };
  const files = new Map([...source].filter(([path]) => !isReplaced(path.replace(/\.license$/, ''))));
  const made: FileMove[] = [];
  const notes: string[] = [];
  for (const { master, path, bytes, reason } of textures) {
    files.set(path, bytes);
    made.push({ from: master, to: path });
    if (reason) notes.push(`${master} is shipped as a PNG, with no mipmaps: ${reason}`);
    const sidecar = [master, path].map((name) => name + SIDECAR).find((name) => source.has(name));
    if (sidecar === undefined) continue;
    files.set(path + SIDECAR, source.get(sidecar) as Uint8Array);
    if (sidecar !== path + SIDECAR) made.push({ from: sidecar, to: path + SIDECAR });
  }
  return { files, made, notes };
}
