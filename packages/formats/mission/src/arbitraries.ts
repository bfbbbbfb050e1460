import { valuesOf } from '@fl/testing';
import { layoutsOf } from '@fl/yaml/arbitraries';
import type { Arbitrary } from 'fast-check';
import { type Mission, schema } from './schema';

/** Missions with the right keys, types and ranges. */
export const values: Arbitrary<Mission> = valuesOf(schema.root);

/** Mission files with comments, odd indents and mixed line endings. */
export const layouts: Arbitrary<Uint8Array> = layoutsOf(values);
