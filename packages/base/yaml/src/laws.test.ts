import { laws } from '@fl/testing';
import fc from 'fast-check';
import { it } from 'vitest';
import * as arbitraries from './arbitraries';
import { yaml } from './index';

it.each(Object.entries(laws(yaml, arbitraries)))('%s', (_, law) =>
  fc.assert(law, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) }),
);
