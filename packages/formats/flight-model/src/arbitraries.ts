import type { Field } from '@fl/core/schema';
import { type Arbitraries, valuesOf } from '@fl/testing';
import { layoutsOf } from '@fl/toml/arbitraries';
import { schema as expectationsSchema, type FlightExpectations } from './expectations';
import { type FlightModel, schema } from './schema';

function arbitrariesOf<V extends object>(root: Field<V>): Arbitraries<V> {
  const values = valuesOf(root);
  return { values, layouts: layoutsOf(values) };
}

/** Flight models of every class with the right keys, types and ranges, and files of them. Their tables may be any shape. */
export const flightModel: Arbitraries<FlightModel> = arbitrariesOf(schema.root);

/** Expectations, and files of them. */
export const flightExpectations: Arbitraries<FlightExpectations> = arbitrariesOf(expectationsSchema.root);
