import { type Diagnostic, type Document, EditError, type Format, type Path } from '@fl/core';
import { encode } from '@fl/core/format';
import fc from 'fast-check';
import { mutateBytes } from '../fuzz/mutate-bytes';
import { mutateText } from '../fuzz/mutate-text';
import { pick, type Random, randomFor } from '../fuzz/random';
import { limitsOf } from '../fuzz/trial';
import { eachValue } from '../paths';
import type { ValidFile } from './valid-files';

/** A file that one small change has made invalid. */
export interface NearMiss {
  bytes: Uint8Array;
  path?: string | undefined;
  /** The file before the change. */
  original: ValidFile;
  /** Whether a value was changed in well-formed syntax, or the text or bytes themselves. */
  changed: 'value' | 'content';
  /** Why fl rejects it. There is at least one. */
  errors: Diagnostic[];
}

const TRIES_FOR_EACH_FILE = 30;
/** After this many files in a row that no change could break, the format is assumed to accept anything. */
const MOST_UNBROKEN_FILES = 100;

/** What might be wrong in the place of a value. `undefined` removes it. */
function wrongValuesFor(value: unknown): unknown[] {
  if (typeof value === 'number') return [undefined, -1 - value, 0, value + 0.5, value + 1, 1e9, 'many'];
  if (typeof value === 'string') return [undefined, '', `${value}x`, value.slice(1), 7];
  if (Array.isArray(value)) return [undefined, [], [...value, ...value.slice(-1)], value.slice(1)];
  return [undefined, 'yes'];
}

function setAt(root: unknown, path: Path, value: unknown): void {
  type Holder = Record<string | number, unknown>;
  const holder = path.slice(0, -1).reduce((parent, step) => parent[step] as Holder, root as Holder);
  const last = path.at(-1) ?? '';
  if (value !== undefined) holder[last] = value;
  else if (Array.isArray(holder)) holder.splice(Number(last), 1);
  else delete holder[last];
}

function withWrongValue(document: Document, random: Random): Uint8Array | undefined {
  const places = [...eachValue(document.value)];
  if (places.length === 0) return undefined;
  const [path, value] = pick(random, places);
  const wrong = pick(random, wrongValuesFor(value));
  try {
    return document.edit((draft) => setAt(draft, path, wrong)).bytes();
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}

function withWrongContent(document: Document, random: Random): Uint8Array {
  const { content, encoding = 'utf-8' } = document;
  if (typeof content !== 'string') return mutateBytes(content, [...document.pieces()], content, random);
  const text = mutateText(content, content, random).replace(/\p{Surrogate}/gu, '?');
  return encode(encoding === 'windows-1252' ? text.replace(/[^\0-\x7f\xa0-\xff]/gu, '?') : text, encoding);
}

function breakFile(format: Format, original: ValidFile, random: Random): NearMiss | undefined {
  const { path } = original;
  const options = { path, limits: limitsOf({}) };
  const document = format.parse(original.bytes, options);
  // Syntax breaks more easily than values do, so the kind is settled first.
  const triesAtValues = random() < 0.5 ? TRIES_FOR_EACH_FILE / 3 : 0;
  for (let tried = 0; tried < TRIES_FOR_EACH_FILE; tried++) {
    const changed = tried < triesAtValues ? 'value' : 'content';
    const bytes = changed === 'value' ? withWrongValue(document, random) : withWrongContent(document, random);
    if (!bytes) continue;
    const errors = format.parse(bytes, options).diagnostics.filter(({ severity }) => severity === 'error');
    if (errors.length > 0) return { bytes, ...(path !== undefined && { path }), original, changed, errors };
  }
  return undefined;
}

/**
 * Files that are one change away from valid ones: a missing key, a value out of range, a lost bracket, a wrong length.
 * The format's own checker says that each has an error. Drawing throws a `RangeError` if no change ever gives one.
 *
 * @example
 * ```js
 * import { nearMisses } from '@fl/testing';
 * import { toml } from '@fl/toml';
 * import { toml as generators } from '@fl/toml/arbitraries';
 * import fc from 'fast-check';
 *
 * const [miss] = fc.sample(nearMisses(toml, generators.valid), { seed: 1, numRuns: 1 });
 * console.log(toml.parse(miss.bytes).ok);
 * // → false
 * ```
 */
export function nearMisses(format: Format, valid: fc.Arbitrary<ValidFile>): fc.Arbitrary<NearMiss> {
  let unbroken = 0;
  return fc
    .tuple(valid, fc.noShrink(fc.noBias(fc.nat())))
    .map(([file, seed]) => breakFile(format, file, randomFor(seed, 0)))
    .filter((miss): miss is NearMiss => {
      unbroken = miss ? 0 : unbroken + 1;
      if (unbroken > MOST_UNBROKEN_FILES) throw new RangeError(`No small change gives a ${format.id} file an error.`);
      return miss !== undefined;
    });
}
