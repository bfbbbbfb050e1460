import type { Blend } from '@fl/blend';
import { type Draft, type Value, valueAt } from '@fl/core';
import { type FixPlan, nearest, type Reporter, setKey, show } from '@fl/core/format';
import { describeRange, describeType, withMeaning } from '@fl/core/internal';
import type { Field } from '@fl/core/schema';
import type { Code } from '../codes';
import { type Key, type Noun, PREFIX } from '../contract';
import type { EntityGraph, Selection } from '../entity-graph';
import { hasTypeOf, type Part } from '../part';

export type Report = Reporter<Code, Blend>;

/** What follows from any error, for the messages that have nothing more exact to say. */
export const NO_PACKAGE = 'No prefab package can be built from this entity.';

export function propertiesIn<N extends Noun>(draft: Draft<Blend>, part: Part<N>): object {
  return valueAt(draft, [...part.path, 'properties']) as object;
}

/** The fix that sets one property. */
export function setting<N extends Noun>(part: Part<N>, key: Key<N>, value: Value, safe: boolean): FixPlan<Blend> {
  return {
    title: `Set ${PREFIX}${key} to ${show(value)}`,
    safe,
    recipe: (draft) => setKey(propertiesIn(draft, part), PREFIX + key, value),
  };
}

/** The value of a field that allows exactly one. */
function onlyOption({ options }: Field): string | undefined {
  return options?.length === 1 ? options[0] : undefined;
}

function describeAllowed(field: Field): string {
  const only = onlyOption(field);
  if (only !== undefined) return show(only);
  return field.options ? describeType(field) : describeRange(field);
}

/** Reports the keys whose value is not allowed. Another rule reports a wrong type. */
export function checkFields<N extends Noun>(report: Report, code: Code, part: Part<N>, keys: readonly Key<N>[]): void {
  for (const key of keys) {
    const field = part.field(key);
    const value = part.written(key);
    if (value === undefined || !hasTypeOf(field, value) || part.get(key) !== undefined) continue;
    const only = onlyOption(field);
    const allowed = describeAllowed(field);
    const problem = allowed ? `is ${show(value)}, but must be ${allowed}` : 'is empty';
    const suggestion = only === undefined ? nearest(String(value), field.options ?? []) : undefined;
    const guess = only ?? suggestion;
    report.error(code, part.at(key), `${PREFIX}${key} of ${part.label} ${problem}. ${NO_PACKAGE}`, {
      suggestion,
      hint: withMeaning(`${allowed ? 'Correct the value' : 'Enter a value'} under Custom Properties.`, field),
      // Never safe: relabelling an axis or a unit does not turn or scale the model.
      ...(guess !== undefined && { fix: setting(part, key, guess, false) }),
    });
  }
}

/** Reports the keys that are missing. */
export function reportMissing<N extends Noun>(
  report: Report,
  code: Code,
  part: Part<N>,
  keys: readonly Key<N>[],
  severity: 'error' | 'warning' = 'error',
): void {
  const outcome = severity === 'error' ? NO_PACKAGE : 'The prefab package will not have this value.';
  for (const key of keys) {
    if (part.written(key) !== undefined) continue;
    const field = part.field(key);
    const only = onlyOption(field);
    const values = only === undefined ? describeType(field) : show(only);
    report[severity](code, part.at(key), `${part.title} has no ${PREFIX}${key}. ${outcome}`, {
      hint: withMeaning(`Add it under Custom Properties, as ${values}.`, field),
      ...(only !== undefined && { fix: setting(part, key, only, false) }),
    });
  }
}

/** Reports the keys that are missing or have a value that is not allowed. */
export function requireFields<N extends Noun>(
  report: Report,
  code: Code,
  part: Part<N>,
  keys: readonly Key<N>[],
): void {
  reportMissing(report, code, part, keys);
  checkFields(report, code, part, keys);
}

/** Reports each part that has the same value for a key as an earlier part. */
export function requireUnique<N extends Noun>(
  report: Report,
  code: Code,
  parts: readonly Part<N>[],
  key: Key<N>,
): void {
  const firsts = new Map<unknown, Part<N>>();
  for (const part of parts) {
    const value = part.get(key);
    const first = firsts.get(value);
    if (value !== undefined && !first) firsts.set(value, part);
    if (!first) continue;
    report.error(
      code,
      part.at(key),
      `${part.title} has the same ${PREFIX}${key} as ${first.label}: ${show(value)}. ${NO_PACKAGE}`,
      {
        hint: 'Change one of the two. Blender copies custom properties when you duplicate something.',
        related: [{ where: first.at(key), message: `${first.title} uses it first.` }],
      },
    );
  }
}

const MOST_NAMES = 5;

export function listed(names: readonly string[]): string {
  const more = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Says where a problem is: ` in variant "scout"`, or nothing if it is in every variant. */
export function inVariants(graph: EntityGraph, affected: readonly Selection[]): string {
  if (affected.length === graph.selections.length) return '';
  const names = affected.map(({ variant }) => show(variant?.get('variant.variant_id') ?? variant?.name));
  return ` in ${names.length === 1 ? 'variant' : 'variants'} ${listed(names)}`;
}
