import type { Blend } from '@fl/blend';
import { type Draft, type Value, valueAt } from '@fl/core';
import { type FixPlan, nearest, type Reporter, setKey, show } from '@fl/core/format';
import { describeRange, describeType } from '@fl/core/internal';
import type { Code } from '../codes';
import { type Key, type Noun, PREFIX } from '../contract';
import { hasTypeOf, type Part } from '../part';
import type { Selection, Survey } from '../survey';

export type Report = Reporter<Code, Blend>;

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

/** Reports the keys that are there with a value that they may not have. A wrong type is another rule's. */
export function checkFields<N extends Noun>(report: Report, code: Code, part: Part<N>, keys: readonly Key<N>[]): void {
  for (const key of keys) {
    const [field, value] = [part.field(key), part.written(key)];
    if (value === undefined || !hasTypeOf(field, value) || part.get(key) !== undefined) continue;
    const [only, second] = field.options ?? [];
    const isOnly = only !== undefined && second === undefined;
    const allowed = isOnly ? show(only) : field.options ? describeType(field) : describeRange(field);
    const fault = allowed ? `is ${show(value)}, but must be ${allowed}` : 'is empty';
    const suggestion = isOnly ? undefined : nearest(String(value), field.options ?? []);
    const guess = isOnly ? only : suggestion;
    report.error(code, part.at(key), `${PREFIX}${key} of ${part.label} ${fault}.`, {
      suggestion,
      hint: `${allowed ? 'Correct the value' : 'Enter a value'} under Custom Properties. ${field.description}`,
      // Never safe: relabelling an axis or a unit does not turn or scale the model.
      ...(guess !== undefined && { fix: setting(part, key, guess, false) }),
    });
  }
}

/** Reports the keys that are missing. */
export function reportMissing<N extends Noun>(
  report: Report['error'],
  code: Code,
  part: Part<N>,
  keys: readonly Key<N>[],
): void {
  for (const key of keys) {
    if (part.written(key) !== undefined) continue;
    const field = part.field(key);
    const [only, second] = field.options ?? [];
    const isOnly = only !== undefined && second === undefined;
    const values = isOnly ? show(only) : describeType(field);
    report(code, part.at(key), `${part.title} has no ${PREFIX}${key}.`, {
      hint: `Add it under Custom Properties, as ${values}. ${field.description}`,
      ...(isOnly && { fix: setting(part, key, only, false) }),
    });
  }
}

/** Reports the keys that are missing or have a value that they may not have. */
export function requireFields<N extends Noun>(
  report: Report,
  code: Code,
  part: Part<N>,
  keys: readonly Key<N>[],
): void {
  reportMissing(report.error, code, part, keys);
  checkFields(report, code, part, keys);
}

/** Reports each part whose value for a key an earlier part has too. */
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
      `${part.title} has the same ${PREFIX}${key} as ${first.label}: ${show(value)}. It must be unique.`,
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

/** Says where a fault lies: ` in variant "scout"`, or nothing where it lies in them all. */
export function inVariants(survey: Survey, faulty: readonly Selection[]): string {
  if (faulty.length === survey.selections.length) return '';
  const names = faulty.map(({ variant }) => show(variant?.get('variant.variant_id') ?? variant?.name));
  return ` in ${names.length === 1 ? 'variant' : 'variants'} ${listed(names)}`;
}
