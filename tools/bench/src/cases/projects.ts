import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../case';
import { raceProcesses } from '../measure';

const FEW = 300;
const MOST_GROWTH = 12;

/** The sample pack with more aircraft, each with a weapon of its own. Every third misspells it. */
function writePack(samples: string, folder: string, aircraft: number): string {
  cpSync(join(samples, 'fighters-legacy'), folder, { recursive: true });
  const copy = (stem: string, nth: number): string =>
    readFileSync(join(folder, `${stem}.toml`), 'utf8').replace(/^id\s*=\s*"[^"]*/m, `$&${nth}`);
  for (let nth = 0; nth < aircraft; nth++) {
    const entity = copy('entities/hawk', nth).replaceAll(':dart"', `:dart${nth}${nth % 3 === 0 ? 'x' : ''}"`);
    writeFileSync(join(folder, `entities/hawk${nth}.toml`), entity);
    writeFileSync(join(folder, `weapons/dart${nth}.toml`), copy('weapons/dart', nth));
  }
  return folder;
}

export const cases: Case[] = [
  {
    name: 'ten times the files',
    table: 'slow',
    run({ samples, scratch, fl }) {
      const check = (aircraft: number) =>
        fl('check', writePack(samples, join(scratch, `${aircraft}`), aircraft), '--no-cache');
      const { small, large } = raceProcesses({ small: check(FEW), large: check(10 * FEW) }, { rounds: 3 });
      const time = large.cpuMs / small.cpuMs;
      const memory = large.peakMb / small.peakMb;
      return [
        {
          work: '`fl check` of a pack with ten times the files, some with broken references',
          measured: `${time.toFixed(1)} × the CPU time, ${memory.toFixed(1)} × the memory`,
          target: `at most ${MOST_GROWTH} ×`,
          met: Math.max(time, memory) <= MOST_GROWTH,
        },
      ];
    },
  },
];
