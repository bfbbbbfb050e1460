/** The spaces that word processors and web pages put where an ordinary one was typed, for a character class. */
export const SPECIAL_SPACES = '\\u00a0\\u2000-\\u200b\\u202f\\u3000\\ufeff';

/** The curly quotes that can open a text, for a character class. */
export const OPENING_QUOTES = '“„‘';

/** A comma between two runs of digits that are no part of a longer number, or of a list that is tight throughout. */
const DECIMAL_COMMA = /(^|[\s=:])[-+]?\d+,\d+(?=,?(\s|$)|[;#}\]]|\/\/)|\[[-+]?\d+,\d+,\s/;

const LOOKALIKES: [RegExp, string][] = [
  [/[“”„‘]|’(?!\p{L})/u, 'Replace the curly quotes with straight quotes.'],
  [new RegExp(`[${SPECIAL_SPACES}]`), 'Replace the non-breaking or other special space with an ordinary space.'],
  [/[\u2212\u2013]\s?\d/, 'Replace the typographic dash with a plain minus sign (-).'],
  [DECIMAL_COMMA, 'Replace the decimal comma with a point.'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: finding it is the point
  [/\x1a/, 'Delete the Ctrl+Z character, which DOS programs add at the end of a file.'],
];

/** A hint for text that contains a look-alike character, such as a curly quote. `undefined` if it has none. */
export function typingHint(text: string): string | undefined {
  const sample = text.slice(0, 500);
  return LOOKALIKES.find(([pattern]) => pattern.test(sample))?.[1];
}
