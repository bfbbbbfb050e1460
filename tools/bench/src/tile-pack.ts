import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { samplesOf } from '@fl/png';
import { encodeHeight, encodeTile, parse, TILE_SIZE, tilePath } from '@fl/terrain-tile';
import type { Bench } from './case';

type Folders = Pick<Bench, 'corpus' | 'samples'>;

const TILES_ACROSS = 54;
const MANIFEST = '[mod]\nname = "Big"\nid = "big"\nversion = "1"\nengine-api = "1.0"\npriority = 1\n';
const ENDINGS = { height: /\d\.png$/, 'land-cover': /_lc\.png$/ };

export const LAYERS = ['height', 'land-cover'] as const;

/** The real pack's tiles of one layer, or the sample pack's. */
export function tilesOf({ corpus, samples }: Folders, layer: (typeof LAYERS)[number]): Uint8Array[] {
  const folder = corpus ? join(corpus, 'fighters-legacy/base-pack/terrain') : join(samples, 'fighters-legacy/terrain');
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => ENDINGS[layer].test(path));
  return paths.map((path) => readFileSync(join(folder, path)));
}

/** A tile with its edges levelled, so that it fits beside any other. */
function levelled(bytes: Uint8Array): Uint8Array {
  const isOnEdge = (at: number) =>
    [at % TILE_SIZE, Math.floor(at / TILE_SIZE)].some((index) => index % (TILE_SIZE - 1) === 0);
  return encodeTile(
    Uint16Array.from(samplesOf(parse(bytes)) ?? [], (sample, at) => (isOnEdge(at) ? encodeHeight(600) : sample)),
  );
}

/** Writes a pack of so many tiles, half heights and half land cover, as in a theater that is built to level 10. */
export function writeTilePack(folders: Folders, pack: string, count: number): void {
  const layers = { height: tilesOf(folders, 'height').map(levelled), 'land-cover': tilesOf(folders, 'land-cover') };
  mkdirSync(pack, { recursive: true });
  writeFileSync(join(pack, 'manifest.toml'), MANIFEST);
  for (let nth = 0; nth < count / LAYERS.length; nth++) {
    for (const layer of LAYERS) {
      const tile = { layer, face: 1, level: 10, i: nth % TILES_ACROSS, j: Math.floor(nth / TILES_ACROSS) };
      const path = join(pack, tilePath(tile));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, layers[layer][nth % layers[layer].length] ?? '');
    }
  }
}
