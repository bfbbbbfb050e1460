import { type Path, type Value, valueAt } from '@fl/core';
import { getKey, isList, isRecord, isSamples } from '@fl/core/format';
import { withDistinctItems } from '../distinct';
import { mixValues } from '../mix-values';
import { nudge, stepsOf } from '../paths';
import type { Operation, Step } from '../step';
import { below, pick, type Random } from './random';

const TEXTS = [
  '',
  ' ',
  'two words',
  ' padded ',
  'a\nb',
  'a\n\n',
  'a\tb',
  'a\rb',
  '"',
  "it's",
  '\\',
  '# x',
  '// x',
  '/*',
];
const MORE_TEXTS = ['}', 'a, b', 'a: b', '- x', '12', '1.0', 'true', 'null', 'é', '🛩', '\0', 'long '.repeat(40)];
const NUMBERS = [0, 1, -1, 7, 0.5, -2.25, 1e-7, 123456.789, 2 ** 31, 1e21, Number.NaN, Number.POSITIVE_INFINITY];
const UNEXPECTED_VALUES: Value[] = [
  null,
  true,
  3,
  'word',
  [],
  {},
  [1, 2],
  [[]],
  [{}],
  { a: 1 },
  [{ a: 'b' }],
  2n ** 62n,
];
const KEYS = ['extra', 'Extra', 'id', 'name', 'two words', '', '1', '__proto__'];

/** A walk down from the top, which costs little however large the value is. */
function drawPath(root: unknown, random: Random): Path {
  const path: (string | number)[] = [];
  for (let value = root; path.length === 0 || random() < 0.75; ) {
    const steps = stepsOf(value);
    if (steps.length === 0) break;
    const step = pick<string | number>(random, steps);
    path.push(step);
    value = valueAt(value, [step]);
  }
  return path;
}

/** The value at a path, with a random item chosen from each list on the way: something that suits that place. */
function similarTo(root: unknown, path: Path, random: Random): Value | undefined {
  let value = root as Value | undefined;
  for (const step of path) value = isList(value) ? pick(random, value) : valueAt(value, [step]);
  return value;
}

function variantOf(value: Value | undefined, random: Random): Value | undefined {
  if (isSamples(value)) {
    const samples = value.slice(0, random() < 0.8 ? undefined : below(random, value.length));
    samples[below(random, samples.length)] = below(random, pick(random, [2, 256, 65_536]));
    return samples;
  }
  if (value !== undefined && random() < 0.4) return nudge(value);
  if (typeof value === 'string') return pick(random, pick(random, [TEXTS, MORE_TEXTS]));
  return typeof value === 'number' ? pick(random, NUMBERS) : undefined;
}

function drawOperation(root: unknown, donor: unknown, random: Random): Operation {
  const path = drawPath(root, random);
  const outer = path.slice(0, -1);
  const last = path.at(-1);
  const old = valueAt(root, path);
  const parent = valueAt(root, outer);
  const similar = (at: Path): Value | undefined => similarTo(pick(random, [root, donor]), at, random);
  const orUnexpected = (value: Value | undefined): Value =>
    value === undefined || random() < 0.04 ? pick(random, UNEXPECTED_VALUES) : value;
  const roll = random();
  if (roll < 0.2) return { kind: 'remove', path };
  if (roll < 0.3 && isList(parent)) return { kind: 'move', path, to: below(random, parent.length) };
  if (roll < 0.55) {
    const at = last === undefined || (isList(old) && random() < 0.7) ? path : outer;
    const holder = valueAt(root, at);
    if (isList(holder)) {
      const place = [...at, below(random, holder.length + 1)];
      return { kind: 'insert', path: place, value: orUnexpected(similar(place)) };
    }
    const model = similar(at);
    const missing = isRecord(model) ? Object.keys(model).filter((key) => valueAt(holder, [key]) === undefined) : [];
    const key = pick(random, missing.length > 0 ? missing : KEYS);
    return { kind: 'set', path: [...at, key], value: orUnexpected(isRecord(model) ? getKey(model, key) : undefined) };
  }
  return {
    kind: 'set',
    path,
    value: orUnexpected((roll < 0.85 ? variantOf(old, random) : undefined) ?? similar(path)),
  };
}

/** A random edit of a record or list. New parts come from elsewhere in it, or from `donor`, the value of another file. */
export function drawStep(root: unknown, donor: unknown, random: Random): Step {
  if (isRecord(root) && random() < 0.12) {
    const mixed = random() < 0.3 ? donor : mixValues(root, donor, (options) => pick(random, options));
    const keys = [...new Set([...Object.keys(root), ...(isRecord(mixed) ? Object.keys(mixed) : [])])];
    const operations = keys.map((key): Operation => {
      const value = valueAt(mixed, [key]);
      return value === undefined ? { kind: 'remove', path: [key] } : { kind: 'set', path: [key], value };
    });
    return { method: 'update', operations };
  }
  const operations = Array.from({ length: pick(random, [1, 1, 1, 2, 3]) }, () => drawOperation(root, donor, random));
  if (random() >= 0.7) return { method: 'update', operations };
  return { method: 'edit', operations: withDistinctItems(root, operations) };
}
