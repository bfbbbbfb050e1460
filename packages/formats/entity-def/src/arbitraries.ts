import { valuesOf } from '@fl/testing';
import { layoutsOf } from '@fl/toml/arbitraries';
import type { Arbitrary } from 'fast-check';
import { type Entity, schema } from './schema';

/** Entities with the right keys, types and ranges. */
export const values: Arbitrary<Entity> = valuesOf(schema.root);

/** Entity files with comments, odd spacing and mixed line endings. */
export const layouts: Arbitrary<Uint8Array> = layoutsOf(values);
