import { encode } from '@fl/core/format';
import fc from 'fast-check';

/** Picks one of some options. */
export type Chooser = <T>(options: readonly T[]) => T;

/** Choosers for laying a file out at random. They shrink towards always taking the first option. */
export const choosers: fc.Arbitrary<Chooser> = fc
  .array(fc.noBias(fc.nat(5039)), { maxLength: 200, size: 'max' })
  .map((picks) => {
    let next = 0;
    return <T>(options: readonly T[]): T => options[(picks[next++ % picks.length] ?? 0) % options.length] as T;
  });

/** Strings, with a good share of those that trip up a writer. */
export const texts: fc.Arbitrary<string> = fc.oneof(
  fc.stringMatching(/^[a-z][a-z0-9_]{0,8}$/),
  fc.string({ maxLength: 12 }),
  fc.string({ unit: fc.constantFrom(...'"\'\\#/ \t\n\r:=,[]{}é→🛩a'), maxLength: 8 }),
  fc.constantFrom('', 'no', 'null', '1.0', '~', 'true', '__proto__'),
);

/** Keys, from a small set so that two values often share some, and now and then an awkward one. */
export const keys: fc.Arbitrary<string> = fc.oneof(
  { arbitrary: fc.constantFrom('a', 'b', 'c', 'id', 'long_name'), weight: 6 },
  fc.constantFrom('__proto__', 'constructor', '$date', '1', 'two words', 'a.b'),
  texts,
);

/** Options of `save` and `savedAs`. */
export interface SaveOptions {
  /** UTF-8 by default, which sometimes gets a byte order mark. */
  encoding?: 'utf-8' | 'windows-1252';
}

/** A text with LF line endings, as an editor might save it: LF, CRLF or a mix, with or without a final one. */
export function save(source: string, choose: Chooser, { encoding = 'utf-8' }: SaveOptions = {}): Uint8Array {
  const endings = choose([['\n'], ['\r\n'], ['\n', '\r\n']]);
  const lines = choose([false, false, true]) ? source.replace(/\n$/, '') : source;
  const text = lines.replace(/\r?\n/g, () => choose(endings));
  return encode(encoding === 'utf-8' && choose([false, false, false, true]) ? `\ufeff${text}` : text, encoding);
}

/** Each of some texts as `save` gives it. */
export function savedAs(sources: fc.Arbitrary<string>, options: SaveOptions = {}): fc.Arbitrary<Uint8Array> {
  return fc.tuple(sources, choosers).map(([source, choose]) => save(source, choose, options));
}

/** Files with a few bytes dropped, added or repeated, or truncated. */
export function damaged(files: fc.Arbitrary<Uint8Array>): fc.Arbitrary<Uint8Array> {
  const hostile = fc.oneof(
    fc.constantFrom(...'"\'{}[]\n\r\t\\#=:,.-0').map((char) => char.charCodeAt(0)),
    fc.nat(255),
  );
  const change = fc.tuple(
    fc.noBias(fc.nat()),
    fc.constantFrom(0, 1, 1, 5, 40, 1e9),
    fc.array(hostile, { maxLength: 3 }),
  );
  return fc.tuple(files, fc.array(change, { minLength: 1, maxLength: 3 })).map(([file, changes]) =>
    changes.reduce((bytes, [place, dropped, added]) => {
      const at = place % (bytes.length + 1);
      return Uint8Array.from([...bytes.subarray(0, at), ...added, ...bytes.subarray(at + dropped)]);
    }, file),
  );
}
