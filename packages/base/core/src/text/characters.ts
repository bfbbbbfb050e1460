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

/** Lower-cases A to Z and nothing else, as the games do. */
export function foldCase(text: string): string {
  return /[^\0-\x7f]/.test(text) ? text.replace(/[A-Z]+/g, (run) => run.toLowerCase()) : text.toLowerCase();
}
