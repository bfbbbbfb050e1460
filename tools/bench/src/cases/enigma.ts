import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@fl/enigma-mission';
import type { Case } from '../case';
import { race } from '../measure';

/** The sample mission with its task groups repeated. */
function enlarged(text: string, times: number): Uint8Array {
  const [from, to] = [text.indexOf('\nT\t2') + 1, text.indexOf('\nO\t') + 1];
  return parse(text.slice(0, from) + text.slice(from, to).repeat(times) + text.slice(to)).bytes();
}

/** No other reader is known, so the measure is how the time grows. */
export const cases: Case[] = [
  {
    name: 'Enigma missions',
    run({ samples }) {
      const { text } = parse(readFileSync(join(samples, 'enigma/missions/north-atlantic/slow-convoy.ems')));
      const [small, large] = [enlarged(text, 100), enlarged(text, 1000)];
      const ms = race(
        { small: () => parse(small).diagnostics, large: () => parse(large).diagnostics },
        { rounds: 7, warmUp: 2 },
      );
      return [
        {
          work: 'check an Enigma mission with ten times the task groups',
          measured: `${(ms.large / ms.small).toFixed(1)} × the time`,
        },
      ];
    },
  },
];
