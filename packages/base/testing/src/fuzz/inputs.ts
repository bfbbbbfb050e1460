import type { Format, ParseOptions } from '@fl/core';
import { concatBytes, decode, encode, findUnencodable } from '@fl/core/format';
import fc from 'fast-check';
import { type Generators, generatorsIn } from '../valid/valid-files';
import { mutateBytes } from './mutate-bytes';
import { linesOf, mutateText } from './mutate-text';
import type { FuzzOptions, Input } from './options';
import { below, pick, type Random } from './random';

/** A longer text is mostly tried in part, or one file would take up the whole run. */
const LONG_TEXT = 4000;
const LINES_KEPT = 50;

/** One value of an arbitrary. */
export function sample<T>(arbitrary: fc.Arbitrary<T>, random: Random): T {
  return fc.sample(arbitrary, { seed: below(random, 2 ** 31), numRuns: 1 })[0] as T;
}

/** The generators that the options give for a format. */
export function generatorsOf({ id }: Format, { arbitraries }: FuzzOptions): Partial<Generators> {
  // One module may be passed for each format of its package, and those without a writer have no generators.
  return (arbitraries && generatorsIn(arbitraries, id)) ?? {};
}

/** Makes whole files, from each source that the options give. */
export function sourcesOf(format: Format, options: FuzzOptions): ((random: Random) => Input)[] {
  const { corpus = [], generate } = options;
  const { layouts, values, valid } = generatorsOf(format, options);
  const inputOf = (file: Input | Uint8Array | string): Input =>
    typeof file === 'string' || ArrayBuffer.isView(file) ? { bytes: format.parse(file).bytes() } : file;
  const files = Array.from(corpus, inputOf);
  const fromCorpus = (random: Random): Input => {
    const one = pick(random, files);
    const other = pick(random, files);
    return one.bytes.length > LONG_TEXT && other.bytes.length < one.bytes.length ? other : one;
  };
  const written = values && format.stringify && values.map((value) => format.stringify?.(value as never) ?? '');
  const generated = layouts ?? written;
  const validInputs = valid?.map(({ bytes, path }): Input => ({ bytes, path }));
  const sources = [
    ...(files.length > 0 ? [fromCorpus, fromCorpus] : []),
    ...(generated ? [(random: Random) => inputOf(sample<Uint8Array | string>(generated, random))] : []),
    ...(validInputs ? [(random: Random) => sample(validInputs, random)] : []),
    ...(generate ? [(random: Random) => inputOf(generate(random))] : []),
  ];
  if (sources.length === 0) {
    const unusable = options.arbitraries ? ` The arbitraries option has nothing for ${format.id}.` : '';
    throw new TypeError(`fuzz needs inputs to start from: a corpus, arbitraries or generate.${unusable}`);
  }
  return sources;
}

function excerpt(text: string, random: Random): string {
  if (text.length <= LONG_TEXT || random() < LONG_TEXT / text.length / 4) return text;
  const lines = linesOf(text);
  lines.splice(below(random, LINES_KEPT), below(random, lines.length));
  lines.splice(below(random, 2 * LINES_KEPT), Math.max(0, lines.length - 2 * LINES_KEPT));
  return lines.join('');
}

function saved(text: string, random: Random): Uint8Array {
  const roll = random();
  if (roll < 0.03) return encode(`\ufeff${text}`, pick(random, ['utf-16le', 'utf-16be'] as const));
  if (roll < 0.07) return concatBytes([Uint8Array.of(0xef, 0xbb, 0xbf), encode(text, 'utf-8')]);
  const isNarrow = roll < 0.2 && findUnencodable(text, 'windows-1252') === undefined;
  return encode(text, isNarrow ? 'windows-1252' : 'utf-8');
}

/** A file with a few changes, or now and then none. A compressed one is changed, and given, decompressed. */
export function mutate(
  format: Format,
  bytes: Uint8Array,
  other: Uint8Array,
  random: Random,
  options: ParseOptions,
): Uint8Array {
  const count = pick(random, [0, 0, 1, 1, 1, 1, 2, 2, 3, 6]);
  if (format.isText && random() < 0.95) {
    if (count === 0 && bytes.length <= LONG_TEXT) return bytes;
    const spare = decode(other.subarray(0, LONG_TEXT), 'utf-8');
    let text = excerpt(format.parse(bytes, options).text, random);
    for (let done = 0; done < count; done++) text = mutateText(text, spare, random);
    return saved(text.replace(/\p{Surrogate}/gu, '?'), random);
  }
  const document = format.isText || random() < 0.05 ? undefined : format.parse(bytes, options);
  const pieces = [...(document?.pieces() ?? [])];
  let mutated = (document?.content as Uint8Array | undefined) ?? bytes;
  for (let done = 0; done < count; done++) mutated = mutateBytes(mutated, pieces, other, random);
  return mutated;
}
