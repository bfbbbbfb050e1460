import { type Document, equal, type Format } from '@fl/core';
import fc from 'fast-check';
import { checkLaws } from './check-laws';
import { withDistinctComments } from './distinct';
import { choosers, damaged } from './generators';
import { checkEdit, checkFreshWriting, checkIdentity, checkJson, checkTotal, LawViolation } from './law';
import { mixValues } from './mix-values';

/** The generators that the laws need. What they make may break a format's rules. */
export interface Arbitraries<V = unknown> {
  /** Values that the format can write. */
  values: fc.Arbitrary<V>;
  /** Files without syntax errors, laid out as people write them. */
  layouts: fc.Arbitrary<Uint8Array>;
}

function isWritable(format: Format, value: unknown): boolean {
  try {
    return !!format.stringify && equal(format.parse(format.stringify(value as never)).value, value);
  } catch {
    return false;
  }
}

/** Law 4 on a generated file, where a refusal has no excuse unless no file can hold the value. */
function checkTrialEdits(original: Document, donor: unknown): void {
  const options = { edits: 4, rearrangements: 4 };
  const { document, edits, rearrangements, refusals } = checkLaws(original.format, original.bytes(), options);
  const unfair = refusals.find(({ isWritable }) => isWritable);
  if (unfair)
    throw new LawViolation(
      'edits take',
      `${unfair.edit} is refused, though a fresh file can hold the result: ${unfair.reason}`,
    );
  // With no fresh file to ask, a generated value is the one edit that is known to be possible.
  if (donor !== undefined && refusals.length > 0 && edits + rearrangements === 0) checkEdit(document, donor);
}

/**
 * The five laws as fast-check properties, by name. Give each to `fc.assert`.
 *
 * @example
 * ```js
 * import { laws } from '@fl/testing';
 * import { toml } from '@fl/toml';
 * import * as arbitraries from '@fl/toml/arbitraries';
 * import fc from 'fast-check';
 *
 * const properties = Object.values(laws(toml, arbitraries));
 * for (const property of properties) fc.assert(property, { seed: 1, numRuns: 5 });
 * console.log(properties.length);
 * // → 5
 * ```
 */
export function laws(
  format: Format,
  { values, layouts }: Arbitraries,
): Record<string, fc.IRawProperty<unknown, false>> {
  const properties = {
    identity: fc.property(layouts, (bytes) => {
      const document = format.parse(bytes);
      checkIdentity(document);
      checkJson(document);
    }),
    ...(format.stringify && { 'fresh writing': fc.property(values, (value) => checkFreshWriting(format, value)) }),
    'edits take': fc.property(layouts, values, choosers, (bytes, donor, choose) => {
      const document = format.parse(bytes);
      checkEdit(document, donor);
      // A mix of two good values may be one that no file can store, and that is not a bug in the writer.
      const mixed = mixValues(document.value, donor, choose);
      if (isWritable(format, mixed)) checkEdit(document, mixed);
    }),
    'edits are local': fc.property(layouts, format.stringify ? fc.constant(undefined) : values, (bytes, donor) =>
      checkTrialEdits(withDistinctComments(format.parse(bytes)), donor),
    ),
    total: fc.property(fc.oneof(damaged(layouts), fc.uint8Array()), (bytes) =>
      checkIdentity(checkTotal(format, bytes)),
    ),
  };
  return properties as Record<string, fc.IRawProperty<unknown, false>>;
}
