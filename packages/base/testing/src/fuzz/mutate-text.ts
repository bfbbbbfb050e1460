import { below, pick, type Random } from './random';

const PUNCTUATION = [...'"\'{}[]()<>#=:,.;-+*&!|?%@$/\\_~` \t\n\r', '//', '/*', '*/', '"""', '[[', ': ', '- ', '---'];
const ODDITIES = ['\0', '\x1a', '\x1b', '\x85', '\xa0', 'é', '“', '\u2028', '\ufeff', '🛩', '__proto__', 'constructor'];
const NUMBERS = '0 -0 -1 1 +1 007 .5 5. 1,5 1e3 1e999 1e-9 0x10 255 65536 2147483648 9007199254740993 inf nan'.split(
  ' ',
);
const COMMENTS = [' # note', ' // note', ' /* note */', '\t; note'];
const TOKEN = /[\w.+-]+|"[^"\r\n]*"|[ \t]+|\r\n|./gs;

/** Changes a file, held as a list of its lines or tokens, at one place. `spare` is another file, split likewise. */
type Mutation = (parts: string[], at: number, random: Random, spare: readonly string[]) => unknown;

const REARRANGEMENTS: Mutation[] = [
  (parts, at, random) => parts.splice(at, pick(random, [1, 1, 1, 2, 5, 20])),
  (parts, at, random) => parts.splice(at, 0, ...parts.slice(at, at + pick(random, [1, 1, 2, 5]))),
  (parts, at, random) => parts.splice(below(random, parts.length), 0, ...parts.splice(at, pick(random, [1, 1, 3]))),
  (parts, at, random, spare) => {
    const from = below(random, spare.length);
    parts.splice(at, below(random, 2), ...spare.slice(from, from + pick(random, [1, 1, 3, 10])));
  },
];

function rewriting(change: (part: string, random: Random) => string): Mutation {
  return (parts, at, random) => parts.splice(at, 1, change(parts[at] ?? '', random));
}

const OF_LINES: Mutation[] = [
  ...REARRANGEMENTS,
  rewriting((line, random) => line.replace(/^[ \t]*/, pick(random, ['', ' ', '\t', '$& ', '$&  ']))),
  rewriting((line, random) => line.replace(/[\r\n]+$/, pick(random, ['', ' ', '\r', '\n', '\r\n', '$&$&', ' $&']))),
  rewriting((line, random) => line.replace(/[\r\n]*$/, `${pick(random, COMMENTS)}$&`)),
  rewriting((line, random) => `${pick(random, COMMENTS).trim()}\n${line}`),
  rewriting((line, random) => line.replace(/-?\d[\d.]*(?!.*\d)/, pick(random, NUMBERS))),
  rewriting((line, random) => line.replace(/-?\d[\d.]*/, pick(random, NUMBERS))),
  rewriting((line, random) => (random() < 0.5 ? line.toUpperCase() : line.toLowerCase())),
];

const OF_TOKENS: Mutation[] = [
  ...REARRANGEMENTS,
  rewriting((token, random) => pick(random, PUNCTUATION) + token),
  rewriting((token, random) => token.slice(0, 1) + pick(random, ODDITIES) + token.slice(1)),
  rewriting((_, random) => pick(random, pick(random, [PUNCTUATION, ODDITIES, NUMBERS]))),
  rewriting((token, random) => (random() < 0.1 ? token.slice(0, 8).repeat(300) : `"${token}"`)),
  (parts, at, random) => parts.splice(at, random() < 0.3 ? parts.length : 1),
];

/** The lines of a text, each with its ending. */
export function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}

/** A text with one of its lines or tokens dropped, repeated, moved, respelt or taken from another text. */
export function mutateText(text: string, other: string, random: Random): string {
  if (random() < 0.03) return text.replace(/\r?\n/g, pick(random, ['\n', '\r\n', '\r']));
  const byLine = random() < 0.5;
  const split = (whole: string): string[] => (byLine ? linesOf(whole) : (whole.match(TOKEN) ?? []));
  const parts = split(text);
  pick(random, byLine ? OF_LINES : OF_TOKENS)(parts, below(random, parts.length), random, split(other));
  return parts.join('');
}
