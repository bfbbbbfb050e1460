import type { Scalar } from '@fl/core';
import type { Field } from '@fl/core/schema';

const INTEGER = /^(?:[-+]?\d+|0o[0-7]+|0x[\da-fA-F]+)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;
/** Turning digits into a bigint takes more than linear time. */
const MOST_DIGITS = 4000;

function inEachCase<T>(words: Record<string, T>): Map<string, T> {
  const capitalised = (word: string): string => word.replace(/[a-z]/, (letter) => letter.toUpperCase());
  return new Map(
    Object.entries(words).flatMap(([word, value]) =>
      [word, capitalised(word), word.toUpperCase()].map((spelling) => [spelling, value] as const),
    ),
  );
}

const WORDS = new Map<string, Scalar>([
  ...inEachCase<Scalar>({
    '': null,
    '~': null,
    null: null,
    true: true,
    false: false,
    '.inf': Number.POSITIVE_INFINITY,
    '+.inf': Number.POSITIVE_INFINITY,
    '-.inf': Number.NEGATIVE_INFINITY,
  }),
  ...['.nan', '.NaN', '.NAN'].map((spelling) => [spelling, Number.NaN] as const),
]);

/** The other flags of YAML 1.1, which yaml-cpp still takes. */
export const OLD_FLAGS: ReadonlyMap<string, boolean> = inEachCase({
  y: true,
  n: false,
  yes: true,
  no: false,
  on: true,
  off: false,
});

/** What unquoted text means in the core schema of YAML 1.2. */
export function resolvePlain(text: string): Scalar {
  const word = text.length <= 5 ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  if (text.charCodeAt(0) > 0x39) return text;
  if (!INTEGER.test(text)) return FLOAT.test(text) ? Number(text) : text;
  const number = Number(text);
  if (Number.isSafeInteger(number)) return number;
  return text.length > MOST_DIGITS ? text : BigInt(text);
}

const TYPED_TAG = /^tag:yaml\.org,2002:(?:int|float|bool|null)$/;

/** A scalar's value. Tags other than those of the core schema leave it as text. */
export function resolveScalar(text: string, isPlain: boolean, tag: string | undefined): Scalar {
  return (tag === undefined ? isPlain : TYPED_TAG.test(tag)) ? resolvePlain(text) : text;
}

/** The kind of scalar that a field takes. Text comes last, since any scalar can be read as text. */
export function wantedBy(field: Field): 'number' | 'flag' | 'text' | undefined {
  const { type, variants } = field;
  if (variants) {
    const wanted = variants.map(wantedBy);
    return (['number', 'flag', 'text'] as const).find((kind) => wanted.includes(kind));
  }
  if (type === 'number' || type === 'integer') return 'number';
  if (type === 'text' || type === 'choice') return 'text';
  return type === 'flag' ? type : undefined;
}

/** A scalar as a reader that asks for one kind gets it. One that will not do stays as it was. */
export function coerce(value: Scalar, text: string, field: Field): Scalar {
  const wanted = value === null ? undefined : wantedBy(field);
  if (wanted === 'text') return text;
  if (wanted === undefined || typeof value !== 'string') return value;
  const read = (wanted === 'flag' ? OLD_FLAGS.get(text) : undefined) ?? resolvePlain(text);
  return typeof read === (wanted === 'flag' ? 'boolean' : 'number') ? read : value;
}
