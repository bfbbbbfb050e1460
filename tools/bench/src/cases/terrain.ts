import { join } from 'node:path';
import { samplesOf } from '@fl/png';
import { parse } from '@fl/terrain-tile';
import { decode } from 'fast-png';
import type { Bench, Case, Row } from '../case';
import { race, raceProcesses } from '../measure';
import { floorScript } from '../probe';
import { againstBudget, againstFloor } from '../rows';
import { LAYERS, tilesOf, writeTilePack } from '../tile-pack';

const TILES = 5400;

function decoding(bench: Bench): Row[] {
  return LAYERS.map((layer) => {
    const tiles = tilesOf(bench, layer);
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
  });
}

function largePack(bench: Bench): Row[] {
  const { scratch, fl, clearCache } = bench;
  const pack = join(scratch, 'pack');
  writeTilePack(bench, pack, TILES);
  const costs = raceProcesses(
    {
      inflating: floorScript('inflate-tiles', scratch, pack),
      hashing: floorScript('hash-files', scratch, pack),
      first: { line: fl('check', pack), before: clearCache },
      again: fl('check', pack),
    },
    { rounds: 3 },
  );
  const { oneThread, roundtrip } = raceProcesses(
    {
      oneThread: { line: fl('check', pack, '--threads', '1'), before: clearCache },
      roundtrip: { line: fl('roundtrip', pack), before: clearCache },
    },
    { rounds: 1 },
  );
  const inflating = { name: 'inflating its tiles', cost: costs.inflating };
  return [
    againstFloor(`check a pack with ${TILES.toLocaleString('en')} tiles, first time`, costs.first, inflating, 2),
    againstFloor('the same, with `--threads 1`', oneThread, inflating),
    againstFloor('check that pack again', costs.again, { name: 'reading and hashing it', cost: costs.hashing }, 3),
    againstBudget('`fl roundtrip` of that pack', roundtrip, { seconds: 20 }),
  ];
}

export const cases: Case[] = [
  { name: 'Decoding terrain tiles', table: 'library', run: decoding },
  { name: 'A pack full of terrain', table: 'commands', run: largePack },
];
