import { type Generators, validFiles, valuesOf } from '@fl/testing';
import { layoutsOf, writeToml } from '@fl/toml/arbitraries';
import type { Arbitrary } from 'fast-check';
import { type Entity, schema } from './schema';
import { validEntity } from './valid';

/** Entities with the right keys, types and ranges. */
export const values: Arbitrary<Entity> = valuesOf(schema.root);

/** Entity files with comments, odd spacing and mixed line endings. */
export const layouts: Arbitrary<Uint8Array> = layoutsOf(values);

/** The generators of entities. */
export const entityDef: Generators<Entity> = {
  formatId: 'entity-def',
  values,
  layouts,
  valid: validFiles(validEntity, writeToml),
};
