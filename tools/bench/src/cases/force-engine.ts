import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openArchive } from '@fl/archive';
import { lev } from '@fl/dark-forces';
import type { Case, Row } from '../case';
import { type ProcessCost, race, raceProcesses } from '../measure';

const MEGABYTE = 1_000_000;

/** The sample level, repeated until it is a megabyte. Each copy has its own names and adjoins. */
function generatedLevel(samples: string): Uint8Array {
  const sample = lev.parse(readFileSync(join(samples, 'force-engine/depot/DEPOT.LEV')));
  if (!sample.ok) throw new Error('The sample level has errors.');
  const { sectors } = sample.value;
  const copy = (number: number) => {
    const shifted = (index: number): number => (index < 0 ? index : index + number * sectors.length);
    return sectors.map((sector) => ({
      ...sector,
      name: sector.name && `${sector.name}${number}`,
      walls: sector.walls.map((wall) => ({ ...wall, adjoin: shifted(wall.adjoin), walk: shifted(wall.walk) })),
    }));
  };
  const length = Math.ceil(MEGABYTE / lev.stringify(sample.value).length);
  const copies = Array.from({ length }, (_, number) => copy(number));
  return new TextEncoder().encode(lev.stringify({ ...sample.value, sectors: copies.flat() }));
}

function readingRow(what: string, bytes: Uint8Array): Row {
  const json = JSON.stringify(lev.parse(bytes).value);
  const ms = race({ ours: () => lev.parse(bytes).diagnostics, json: () => JSON.parse(json) });
  const perMegabyte = (ms.ours * MEGABYTE) / bytes.length;
  return {
    work: `${what} LEV of ${(bytes.length / MEGABYTE).toFixed(1)} MB, from bytes to checked value`,
    measured: `${perMegabyte.toFixed(0)} ms a MB, ${(ms.ours / ms.json).toFixed(1)} × \`JSON.parse\` of its value`,
    target: '150 ms a MB',
    met: perMegabyte < 150,
  };
}

function commandRow(work: string, cost: ProcessCost, bare: ProcessCost, most?: { seconds: number; mb: number }): Row {
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
  return {
    work,
    measured: `${seconds(cost.ms)} (${seconds(cost.cpuMs)} of CPU), ${(cost.ms / bare.ms).toFixed(0)} × an empty Node process; ${cost.peakMb.toFixed(0)} MB`,
    ...(most && {
      target: `${most.seconds} s and ${most.mb} MB`,
      met: cost.ms < most.seconds * 1000 && cost.peakMb < most.mb,
    }),
  };
}

export const cases: Case[] = [
  {
    name: 'Reading a Dark Forces level',
    async run({ corpus, samples }) {
      const rows = [readingRow('a generated', generatedLevel(samples))];
      if (!corpus) return rows;
      const archive = openArchive(readFileSync(join(corpus, 'jedi-engine/dark-forces/glop/glop.gob')));
      return [...rows, readingRow('a real', await archive.read('SECBASE.LEV'))];
    },
  },
  {
    name: 'The largest Dark Forces level',
    run({ corpus, command, scratch }) {
      if (!corpus) return [];
      const original = gunzipSync(readFileSync(join(corpus, 'jedi-engine/dark-forces/hotm/HotM.GOB.gz')));
      const archive = join(scratch, 'hotm.gob');
      const fl = (...args: string[]): string[] => [process.execPath, command, ...args];
      const { check, set, convert, model, bare } = raceProcesses(
        {
          check: fl('check', archive),
          set: fl('set', join(archive, 'SECBASE.LEV'), 'sectors[2000].ambient=7'),
          convert: fl('convert', archive, join(scratch, 'hotm.tfem'), '--force'),
          model: fl('convert', archive, join(scratch, 'hotm.glb'), '--force'),
          bare: [process.execPath, '-e', ''],
        },
        { rounds: 3, before: () => writeFileSync(archive, original) },
      );
      return [
        commandRow('`fl check` of a GOB with a 5.6 MB LEV', check, bare, { seconds: 2, mb: 400 }),
        commandRow('one `fl set` inside that GOB', set, bare, { seconds: 2.5, mb: 500 }),
        commandRow('`fl convert` of it to TFEM', convert, bare),
        commandRow('`fl convert` of it to GLB', model, bare, { seconds: 10, mb: 600 }),
      ];
    },
  },
];
