import fc from 'fast-check';
import { type Chooser, choosers, save, savedAs } from './generators';
import { type Generators, validFiles } from './valid/valid-files';

/** Writes a value as text with LF line endings, in a layout that `choose` picks. */
type Print<V> = (value: V, choose: Chooser) => string;

/** Files that contain these values, each in a random layout. */
export function layoutsWith<V>(values: fc.Arbitrary<V>, print: Print<V>): fc.Arbitrary<Uint8Array> {
  return savedAs(fc.tuple(values, choosers).map(([value, choose]) => print(value, choose)));
}

/** The generators of a format with no schema, such as plain TOML, in which every value is valid. */
export function carrierGenerators<V>(formatId: string, values: fc.Arbitrary<V>, print: Print<V>): Generators<V> {
  return {
    formatId,
    values,
    layouts: layoutsWith(values, print),
    valid: validFiles(values, (value, { pick }) => save(print(value, pick), pick)),
  };
}
