import { valuesOf } from '@fl/testing';
import { layoutsOf } from '@fl/toml/arbitraries';
import type { Arbitrary } from 'fast-check';
import { type Sensor, schema } from './schema';

/** Sensors with the right keys, types and ranges. */
export const values: Arbitrary<Sensor> = valuesOf(schema.root);

/** Sensor files with comments, odd spacing and mixed line endings. */
export const layouts: Arbitrary<Uint8Array> = layoutsOf(values);
