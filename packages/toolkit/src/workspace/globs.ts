// The pattern language for command arguments, paths in archives and `fl.toml`. A pattern in a mod is untrusted, and a
// regular expression with many stars can take exponential time. So libraries expand braces and read brackets, but stars
// are matched here, in a bounded number of steps.
import { expand } from 'brace-expansion';
import picomatch from 'picomatch/posix.js';

/** The most patterns that the braces of one pattern in a mod may expand to. */
export const MOST_ALTERNATIVES = 100;
/** No file name is this long, so a longer pattern is matched literally. */
const LONGEST_SYNTAX = 1000;

type Test = (text: string) => boolean;
/** A test of one item, or `undefined` for any run of items. */
type Step = Test | undefined;

/** Backs up only to the latest star, so no pattern takes more steps than the two lengths multiplied. */
function fits(steps: readonly Step[], items: ArrayLike<string>): boolean {
  let at = 0;
  let index = 0;
  let star: { at: number; index: number } | undefined;
  while (index < items.length) {
    if (at < steps.length && !steps[at]) {
      star = { at: at++, index };
    } else if (steps[at]?.(items[index] ?? '')) {
      at++;
      index++;
    } else if (star) {
      at = star.at + 1;
      index = ++star.index;
    } else return false;
  }
  return steps.slice(at).every((step) => !step);
}

function stepOf(token: string): Step {
  if (token === '*') return undefined;
  if (token === '?') return () => true;
  return token.length > 1 ? libraryTest(token) : (char) => char === token;
}

/**
 * All that the library can read in one name, such as `@(a|b)`. It may be slow, so it is for the user's own
 * patterns.
 */
export function libraryTest(pattern: string): Test {
  const expression = picomatch.makeRe(pattern, { nocase: true, dot: true, posix: true, nonegate: true, nobrace: true });
  return (name) => expression.test(name);
}

const SET_OR_CHARACTER = /\[[!^]?(?:\[:\w+:\]|[^[\]])+\]|[\s\S]/g;

/** `[WIP]*` means names that start with `[WIP]`, not every name that starts with W, I or P. */
function isLabel(token: string, index: number, tokens: readonly string[]): boolean {
  return !/^\[[!^[]|\w-\w/.test(token) && (tokens[index - 1] === '*' || tokens[index + 1] === '*');
}

/** Tests one name, in any letter case. Brackets match themselves, or one of the characters in them. */
export function nameTest(pattern: string): Test {
  const lower = pattern.toLowerCase();
  const readings = [lower.split('')];
  if (lower.includes('[') && lower.length <= LONGEST_SYNTAX) {
    const tokens = lower.match(SET_OR_CHARACTER) ?? [];
    readings.push(tokens.flatMap((token, index) => (isLabel(token, index, tokens) ? token.split('') : token)));
  }
  const compiled = readings.map((tokens) => tokens.map(stepOf));
  return (name) => compiled.some((steps) => fits(steps, name.toLowerCase()));
}

/** The pattern itself, because a name may contain braces, followed by its brace expansions. */
export function alternativesOf(pattern: string, most = MOST_ALTERNATIVES): string[] {
  const hasBraces = pattern.includes('{') && pattern.length <= LONGEST_SYNTAX;
  return hasBraces ? [...new Set([pattern, ...expand(pattern, { max: most })])] : [pattern];
}

/** Whether some of a pattern's alternatives would be left out. */
export function hasTooManyAlternatives(pattern: string): boolean {
  if (pattern.length > LONGEST_SYNTAX) return /[{[]/.test(pattern);
  return expand(pattern.replaceAll('\\', '/'), { max: MOST_ALTERNATIVES + 1 }).length > MOST_ALTERNATIVES;
}

/** Tests a whole path against the names of a pattern, of which `**` matches any folders. */
export function pathTest(names: readonly string[], testOf: (name: string) => Test = nameTest): Test {
  const steps = names.map((name) => (name === '**' ? undefined : testOf(name)));
  return (path) => fits(steps, path.split('/'));
}

const MOST_MEMOISED = 10_000;

/** The same few patterns are asked about every file and every diagnostic. */
function memoised(compile: (pattern: string) => Test[]): (pattern: string, subject: string) => boolean {
  const known = new Map<string, Test[]>();
  return (pattern, subject) => {
    if (known.size > MOST_MEMOISED) known.clear();
    const tests = known.get(pattern) ?? compile(pattern);
    known.set(pattern, tests);
    return tests.some((test) => test(subject));
  };
}

/** Whether a code, id or other name matches a pattern. A star also matches slashes. */
export const fitsName = /* @__PURE__ */ memoised((pattern) => alternativesOf(pattern).map(nameTest));

/**
 * Whether a path, or a folder that it is in, matches a pattern. One with no slash but a final one matches at any
 * depth.
 */
export const fitsPath = /* @__PURE__ */ memoised((pattern) =>
  alternativesOf(pattern.replaceAll('\\', '/'))
    .filter(Boolean)
    .map((alternative) => {
      const names = alternative.replace(/\/$/, '').split('/');
      const anchored = names.length > 1 ? names.filter((name) => name !== '' && name !== '.') : ['**', ...names];
      return pathTest([...anchored, '**']);
    }),
);
