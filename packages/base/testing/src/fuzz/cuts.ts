// Shrinking as generators, so that a test that waits and one that does not can share it. Each yields a candidate, and
// is told whether that still fails.

/** A list with more items is cut only in larger runs. */
const MOST_CUTS = 512;

/** In a text of this many words and marks, every run of them is tried. */
const SHORT = 48;

const LINES = /[^\n]*\n|[^\n]+/g;
const WORDS = /\w+|\s+|\W/g;
const BYTES = /./gs;

/** Drops runs of items, from half of them down to one. Returns those that are left. */
export function* fewerItems<T>(all: readonly T[]): Generator<T[], T[], boolean> {
  let items = [...all];
  for (let size = Math.ceil(items.length / 2); size >= Math.max(1, items.length / MOST_CUTS); size >>= 1) {
    for (let end = items.length; end > 0; end -= size) {
      const fewer = items.toSpliced(Math.max(0, end - size), Math.min(size, end));
      if (yield fewer) items = fewer;
    }
  }
  return items;
}

/** Drops any run from a short list, such as a whole pair from before its comment, which halving does not hit. */
function* withoutAnyRun(all: readonly string[]): Generator<string[], string[], boolean> {
  let items = [...all];
  for (let size = Math.min(items.length, SHORT); size > 1 && items.length <= SHORT; size--) {
    for (let start = items.length - size; start >= 0; start--) {
      const fewer = items.toSpliced(start, size);
      if (fewer.length < items.length && (yield fewer)) items = fewer;
    }
  }
  return items;
}

const PASSES: [RegExp, typeof withoutAnyRun][] = [
  [LINES, fewerItems],
  [WORDS, fewerItems],
  [WORDS, withoutAnyRun],
  [BYTES, fewerItems],
];

/** Cuts lines, words and then bytes from a file, with each byte as one character. */
export function* smallerFiles(bytes: Uint8Array): Generator<Uint8Array, void, boolean> {
  let text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  for (const [unit, pass] of PASSES) {
    const cuts = pass(text.match(unit) ?? []);
    let step = cuts.next();
    while (!step.done) step = cuts.next(yield Uint8Array.from(step.value.join(''), (char) => char.charCodeAt(0)));
    text = step.value.join('');
  }
}
