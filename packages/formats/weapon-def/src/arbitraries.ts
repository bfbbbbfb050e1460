import { valuesOf } from '@fl/testing';
import { layoutsOf } from '@fl/toml/arbitraries';
import type { Arbitrary } from 'fast-check';
import { schema, type Weapon } from './schema';

/** Weapons with the right keys, types and ranges. */
export const values: Arbitrary<Weapon> = valuesOf(schema.root);

/** Weapon files with comments, odd spacing and mixed line endings. */
export const layouts: Arbitrary<Uint8Array> = layoutsOf(values);
