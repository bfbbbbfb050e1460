import { type Generators, validFiles, valuesOf } from '@fl/testing';
import { layoutsOf, writeToml } from '@fl/toml/arbitraries';
import type { Arbitrary } from 'fast-check';
import { type Sensor, schema } from './schema';
import { validSensor } from './valid';

/** Sensors with the right keys, types and ranges. */
export const values: Arbitrary<Sensor> = valuesOf(schema.root);

/** Sensor files with comments, odd spacing and mixed line endings. */
export const layouts: Arbitrary<Uint8Array> = layoutsOf(values);

/** The generators of sensors. */
export const sensorDef: Generators<Sensor> = {
  formatId: 'sensor-def',
  values,
  layouts,
  valid: validFiles(validSensor, writeToml),
};
