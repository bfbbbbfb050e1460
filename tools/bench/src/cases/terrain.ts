import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { samplesOf } from '@fl/png';
import { encodeHeight, encodeTile, parse, TILE_SIZE, tilePath } from '@fl/terrain-tile';
import { decode } from 'fast-png';
import type { Bench, Case, Row } from '../case';
import { race, raceProcesses } from '../measure';

const FILES = 5500;
const TILES_ACROSS = 55;

/** The real pack's tiles of one layer, or the sample pack's. */
function tilesOf({ corpus, samples }: Bench, layer: RegExp): Uint8Array[] {
  const folder = corpus ? join(corpus, 'fighters-legacy/base-pack/terrain') : join(samples, 'fighters-legacy/terrain');
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => layer.test(path));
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

/** Half heights and half land cover, as in a theater of 3.5° by 4° built to level 10. */
function writePack(bench: Bench): void {
  const layers = { height: tilesOf(bench, /\d\.png$/).map(levelled), 'land-cover': tilesOf(bench, /_lc\.png$/) };
  writeFileSync(
    join(bench.scratch, 'manifest.toml'),
    '[mod]\nname = "Big"\nid = "big"\nversion = "1"\nengine-api = "1.0"\npriority = 1\n',
  );
  for (let nth = 0; nth < FILES / 2; nth++) {
    for (const layer of ['height', 'land-cover'] as const) {
      const path = join(
        bench.scratch,
        tilePath({ layer, face: 1, level: 10, i: nth % TILES_ACROSS, j: Math.floor(nth / TILES_ACROSS) }),
      );
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, layers[layer][nth % layers[layer].length] ?? '');
    }
  }
}

export const cases: Case[] = [
  {
    name: 'decoding terrain tiles',
    run: (bench) =>
      Object.entries({ height: /\d\.png$/, 'land-cover': /_lc\.png$/ }).map(([layer, pattern]): Row => {
        const tiles = tilesOf(bench, pattern);
        const ms = race({
          ours: () => tiles.map((bytes) => samplesOf(parse(bytes))),
          peer: () => tiles.map((bytes) => decode(bytes)),
        });
        const speed = ms.peer / ms.ours;
        return {
          work: `decode ${tiles.length} ${layer} tiles`,
          measured: `${speed.toFixed(1)} × fast-png's speed`,
          target: '3 ×',
          met: speed >= 3,
        };
      }),
  },
  {
    name: 'a pack full of terrain',
    run(bench) {
      writePack(bench);
      const { check, node } = raceProcesses(
        { check: [process.execPath, bench.command, 'check', bench.scratch], node: [process.execPath, '-e', ''] },
        { rounds: 3 },
      );
      const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
      return [
        {
          work: '`fl check` on a pack of 5,500 tiles, half of them land cover',
          measured: `${seconds(check.ms)} (${seconds(check.cpuMs)} of CPU; ${(check.ms / node.ms).toFixed(0)} × starting Node), ${check.peakMb.toFixed(0)} MB`,
          target: '2 s, 300 MB',
          met: check.ms < 2000 && check.peakMb < 300,
        },
      ];
    },
  },
];
