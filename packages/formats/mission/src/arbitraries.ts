import { type Generators, validFiles, valuesOf } from '@fl/testing';
import { layoutsOf, writeYaml } from '@fl/yaml/arbitraries';
import type { Arbitrary } from 'fast-check';
import { type Mission, schema } from './schema';
import { validMission } from './valid';

/** Missions with the right keys, types and ranges. */
export const values: Arbitrary<Mission> = valuesOf(schema.root);

/** Mission files with comments, odd indents and mixed line endings. */
export const layouts: Arbitrary<Uint8Array> = layoutsOf(values);

/** The generators of missions. */
export const mission: Generators<Mission> = {
  formatId: 'mission',
  values,
  layouts,
  valid: validFiles(validMission, writeYaml),
};
