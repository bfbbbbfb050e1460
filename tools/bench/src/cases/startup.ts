import { copyFileSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Case } from '../case';
import { raceProcesses } from '../measure';

const TARGET = 2.5;
/** Deeper than the command looks for a project, so that what else lies in the temporary folder does not count. */
const BEYOND_SIGHT = '1/2/3/4/5/6';
const FILES = [
  'fighters-legacy/weapons/dart.toml',
  'fighters-legacy/missions/first_patrol.yaml',
  'sots/Weapons/bal_slug.weapon',
  'force-engine/quarry.tfem',
  'force-engine/depot/DEPOT.LEV',
  'outlaws/RANCH.LVT',
  'enigma/missions/north-atlantic/slow-convoy.ems',
];

export const cases: Case[] = [
  {
    name: 'checking one small file',
    run({ samples, scratch, command }) {
      const check = (path: string): string[] => [process.execPath, command, 'check', path];
      const inPack = `${basename(FILES[0] ?? '')} within its pack`;
      // A file within a project is checked in its context, so each is also copied out of it.
      const alone = FILES.map((path): [string, string[]] => {
        const copy = join(scratch, basename(path), BEYOND_SIGHT, basename(path));
        mkdirSync(dirname(copy), { recursive: true });
        copyFileSync(join(samples, path), copy);
        return [basename(path), check(copy)];
      });
      const { bare, ...checks } = raceProcesses<string>(
        {
          bare: [process.execPath, '-e', '0'],
          ...Object.fromEntries(alone),
          [inPack]: check(join(samples, FILES[0] ?? '')),
        },
        { rounds: 11, withUsage: false },
      );
      return Object.entries(checks).map(([name, { ms }]) => {
        const ratio = ms / (bare?.ms ?? Number.NaN);
        return {
          work: `\`fl check\` of ${name}`,
          measured: `${ratio.toFixed(1)} × \`node -e 0\` (${ms.toFixed(0)} ms)`,
          target: `at most ${TARGET} ×`,
          met: ratio <= TARGET,
        };
      });
    },
  },
];
