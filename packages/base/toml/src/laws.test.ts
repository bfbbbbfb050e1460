import { laws } from '@fl/testing';
import fc from 'fast-check';
import { it } from 'vitest';
import * as arbitraries from './arbitraries';
import { toml } from './index';

it.each(Object.entries(laws(toml, arbitraries)))('%s', (_, law) => fc.assert(law, { seed: 1, numRuns: 300 }));
