import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openArchive } from '@fl/archive';
import { lev } from '@fl/dark-forces';
import type { Case, Row } from '../case';
import { type Command, race, raceProcesses } from '../measure';
import { againstBudget } from '../rows';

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
  const ms = race({ ours: () => lev.parse(bytes).diagnostics, json: () => JSON.parse(json) }, { rounds: 7, warmUp: 3 });
  const perMegabyte = (ms.ours * MEGABYTE) / bytes.length;
  return {
    work: `${what} LEV of ${(bytes.length / MEGABYTE).toFixed(1)} MB, from bytes to checked value`,
    measured: `${perMegabyte.toFixed(0)} ms a MB, ${(ms.ours / ms.json).toFixed(1)} × \`JSON.parse\` of its value`,
    target: '150 ms a MB',
    met: perMegabyte < 150,
  };
}

export const cases: Case[] = [
  {
    name: 'Reading a Dark Forces level',
    table: 'library',
    async run({ corpus, samples }) {
      const rows = [readingRow('a generated', generatedLevel(samples))];
      if (!corpus) return rows;
      const archive = openArchive(readFileSync(join(corpus, 'jedi-engine/dark-forces/glop/glop.gob')));
      return [...rows, readingRow('a real', await archive.read('SECBASE.LEV'))];
    },
  },
  {
    name: 'The largest Dark Forces level',
    table: 'commands',
    run({ corpus, fl, scratch, clearCache }) {
      if (!corpus) return [];
      const original = gunzipSync(readFileSync(join(corpus, 'jedi-engine/dark-forces/hotm/HotM.GOB.gz')));
      const archive = join(scratch, 'hotm.gob');
      const output = join(scratch, 'converted');
      const withCleanStart = (...args: string[]): Command => ({
        line: fl(...args),
        before() {
          clearCache();
          writeFileSync(archive, original);
          rmSync(output, { recursive: true, force: true });
        },
      });
      const { convert } = raceProcesses(
        { convert: withCleanStart('convert', archive, join(output, 'hotm.tfem'), '--force') },
        { rounds: 3 },
      );
      const { check, set, model } = raceProcesses(
        {
          check: withCleanStart('check', archive),
          set: withCleanStart('set', join(archive, 'SECBASE.LEV'), 'sectors[2000].ambient=7'),
          model: withCleanStart('convert', archive, join(output, 'hotm.glb'), '--force'),
        },
        { rounds: 1 },
      );
      return [
        againstBudget('check a GOB with a level of 5.6 MB, first time', check, { seconds: 2, mb: 400 }),
        againstBudget('set one value in that level', set, { seconds: 2.5, mb: 500 }),
        againstBudget('convert that level to TFEM', convert, { seconds: 2, mb: 250 }),
        againstBudget('convert that level to GLB', model, { seconds: 10, mb: 600 }),
      ];
    },
  },
];
