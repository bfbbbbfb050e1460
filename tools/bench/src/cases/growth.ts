import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allFormats } from '@fl/toolkit';
import type { Case, Row } from '../case';
import type { Cost } from '../cost';
import { inputOf } from '../inputs';
import { median } from '../median';
import { probe } from '../probe';

const SMALL = 200_000;
const MOST_GROWTH = 12;
/** A smaller cost cannot be told from noise, and counts as this. */
const LEAST: Cost = { cpuMs: 10, addedMb: 4 };

interface Growth {
  id: string;
  time: number;
  memory: number;
}

const isLinear = ({ time, memory }: Growth): boolean => Math.max(time, memory) <= MOST_GROWTH;

function summary(all: readonly Growth[], key: 'time' | 'memory'): string {
  const worst = all.reduce((most, growth) => (growth[key] > most[key] ? growth : most));
  return `median ${median(all.map((growth) => growth[key])).toFixed(1)} ×, at most ${worst[key].toFixed(1)} × (\`${worst.id}\`)`;
}

function rowOf(work: string, measured: string, met: boolean): Row {
  return { work, measured, target: `at most ${MOST_GROWTH} ×`, met };
}

export const cases: Case[] = [
  {
    name: 'ten times the input',
    table: 'slow',
    async run({ scratch }) {
      const measure = probe<Cost>('growth', scratch);
      const file = join(scratch, 'input');
      const all: Growth[] = [];
      for (const format of await allFormats()) {
        const costAt = async (size: number): Promise<Cost> => {
          writeFileSync(file, await inputOf(format, size));
          return measure(format.id, file);
        };
        const small = await costAt(SMALL);
        const large = await costAt(10 * SMALL);
        const ratio = (key: keyof Cost): number => Math.max(large[key], LEAST[key]) / Math.max(small[key], LEAST[key]);
        all.push({ id: format.id, time: ratio('cpuMs'), memory: ratio('addedMb') });
      }
      const measured = `CPU time: ${summary(all, 'time')}; memory: ${summary(all, 'memory')}`;
      return [
        rowOf(`check and edit ten times the input, in each of ${all.length} formats`, measured, all.every(isLinear)),
        ...all
          .filter((growth) => !isLinear(growth))
          .map(({ id, time, memory }) =>
            rowOf(
              `the same in \`${id}\``,
              `${time.toFixed(1)} × the CPU time, ${memory.toFixed(1)} × the memory`,
              false,
            ),
          ),
      ];
    },
  },
];
