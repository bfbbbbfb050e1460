// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const UNPRINTABLE = /[\0-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]/gu;

function hex(char: string): string {
  return (char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
}

/** Spells out control characters, line breaks included, so that a user's text cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${hex(char)}`);
}

/** A character as a message names it: `"→" (U+2192)`. */
export function nameCharacter(char: string): string {
  return printable(char) === char ? `"${char}" (U+${hex(char)})` : `U+${hex(char)}`;
}

const LOOKALIKES: [RegExp, string][] = [
  [/[“”„‘’]/, 'It has a curly quote, as word processors type them. Use straight quotes.'],
  [/[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/, 'It has a non-breaking or other special space. Use an ordinary space.'],
  [/[\u2212\u2013]\s?\d/, 'It has a typographic dash for a minus sign. Use "-".'],
  [/(^|[\s=:])[-+]?\d+,\d+\s*($|#|\/\/)/, 'It has a decimal comma. Use a point.'],
];

/** A hint for text that fails to read because of how it was typed or pasted, if that seems to be the cause. */
export function typingHint(text: string): string | undefined {
  const sample = text.slice(0, 500);
  return LOOKALIKES.find(([pattern]) => pattern.test(sample))?.[1];
}

/** Lower-cases A to Z and nothing else, as the games do. */
export function foldCase(text: string): string {
  return /[^\0-\x7f]/.test(text) ? text.replace(/[A-Z]+/g, (run) => run.toLowerCase()) : text.toLowerCase();
}
