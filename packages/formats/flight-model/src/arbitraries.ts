import type { Field } from '@fl/core/schema';
import { type Arbitraries, type Generators, validFiles, valuesOf } from '@fl/testing';
import { layoutsOf, writeToml } from '@fl/toml/arbitraries';
import { schema as expectationsSchema, type FlightExpectations } from './expectations';
import { type FlightModel, schema } from './schema';
import { validExpectations, validFlightModel } from './valid';

function arbitrariesOf<V extends object>(root: Field<V>): Arbitraries<V> {
  const values = valuesOf(root);
  return { values, layouts: layoutsOf(values) };
}

/** The generators of flight models of every class. In `values` and `layouts`, tables may be any shape. */
export const flightModel: Generators<FlightModel> = {
  formatId: 'flight-model',
  ...arbitrariesOf(schema.root),
  valid: validFiles(validFlightModel, writeToml),
};

/** The generators of expectations. */
export const flightExpectations: Generators<FlightExpectations> = {
  formatId: 'flight-expectations',
  ...arbitrariesOf(expectationsSchema.root),
  valid: validFiles(validExpectations, writeToml),
};
