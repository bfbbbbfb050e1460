import type { MapKind } from '@fl/content-pack/internal';
import { equal, FileError, type FileTree } from '@fl/core';
import type { Master, TextureOptions } from './masters';

/** A texture of a pack, made from its master. */
export interface BuiltTexture {
  /** The master's path in the pack. */
  master: string;
  /** Where the texture belongs: `textures/NAME.ktx2`, or `textures/NAME.png` if it could not be encoded. */
  path: string;
  bytes: Uint8Array;
  kind: MapKind;
  /** `cached` was encoded by an earlier run. `png` is the master as it is, which the game loads with no mipmaps. */
  outcome: 'encoded' | 'cached' | 'png';
  /** For `png`: the cause and the remedy, to follow a colon. */
  reason?: string;
}

type PackMaster = Master & { kind: MapKind };

/** The masters of a pack, by the asset name of their texture. */
async function readMasters(pack: FileTree): Promise<Map<string, PackMaster>> {
  const { isContent, mapKindOf, textureBuiltFrom } = await import('@fl/content-pack/internal');
  const masters = new Map<string, PackMaster>();
  for (const path of (await pack.list()).toSorted()) {
    const name = textureBuiltFrom(path);
    if (name === undefined || !isContent(path)) continue;
    const png = await pack.read(path);
    const earlier = masters.get(name);
    if (!earlier) masters.set(name, { path, png, kind: mapKindOf(path) });
    else if (!equal(earlier.png, png)) {
      throw new FileError(
        path,
        `this file and ${earlier.path} would both become textures/${name}.ktx2. Rename one of them.`,
      );
    }
  }
  return masters;
}

/**
 * Encodes each PNG in the `textures-src` folders of a Fighters Legacy pack as KTX2 with mipmaps. It writes only to the
 * user's cache folder. Rejects with a `FileError` for a damaged master, and for two that differ and share a name.
 */
export async function buildTextures(pack: FileTree, options: TextureOptions = {}): Promise<BuiltTexture[]> {
  const masters = await readMasters(pack);
  const { encodeMasters } = await import('./masters');
  const results = await encodeMasters([...masters.values()], options);
  return [...masters].map(([name, { path: master, png, kind }], index): BuiltTexture => {
    const result = results[index] as (typeof results)[number];
    if ('reason' in result) {
      return { master, path: `textures/${name}.png`, bytes: png, kind, outcome: 'png', reason: result.reason };
    }
    const outcome = result.isCached ? 'cached' : 'encoded';
    return { master, path: `textures/${name}.ktx2`, bytes: result.bytes, kind, outcome };
  });
}
