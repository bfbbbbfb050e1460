import { type Generators, validFiles, valuesOf } from '@fl/testing';
import { layoutsOf, writeToml } from '@fl/toml/arbitraries';
import type { Arbitrary } from 'fast-check';
import { schema, type Weapon } from './schema';
import { validWeapon } from './valid';

/** Weapons with the right keys, types and ranges. */
export const values: Arbitrary<Weapon> = valuesOf(schema.root);

/** Weapon files with comments, odd spacing and mixed line endings. */
export const layouts: Arbitrary<Uint8Array> = layoutsOf(values);

/** The generators of weapons. */
export const weaponDef: Generators<Weapon> = {
  formatId: 'weapon-def',
  values,
  layouts,
  valid: validFiles(validWeapon, writeToml),
};
