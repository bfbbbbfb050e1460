import type { Path, Value } from '@fl/core';
import {
  Confidence,
  defineFormat,
  type FormatWith,
  isRecord,
  parseTree,
  type Reading,
  type Reporter,
  Splicer,
  type Syntax,
} from '@fl/core/format';
import { endLines } from '@fl/core/internal';
import type { Code } from '../codes';
import { listChange, listIn } from '../rows/line-list';
import { codec, LINE_ENDING } from '../tokens';
import { grammar } from './effect.generated';
import { EffectReader, entriesValue, HEADER, locate } from './read';
import { EffectWriter, printEntry } from './write';

/** An `.effect` file, or one of its blocks. Keys repeat and their order matters, so the entries are a list. */
export type EffectFile = {
  entries: ({ key: string; value?: string | number | boolean } & Partial<EffectFile>)[];
};

/** The keys that say how many of some others their block has. Each emitter has one RANGECROSS. */
const COUNTS = new Map([
  ['NUMKEYS', ['VALUE', 'TIME']],
  ['NUM_EMITTERS', ['RANGECROSS']],
]);

function checkCounts(entries: EffectFile['entries'], path: Path, report: Reporter<Code>): void {
  const tally = new Map<string, number>();
  for (const { key } of entries) tally.set(key, (tally.get(key) ?? 0) + 1);
  for (const [index, { key, value, entries: inner }] of entries.entries()) {
    const at = [...path, 'entries', index];
    if (inner) checkCounts(inner, at, report);
    const counted = COUNTS.get(key)?.find((other) => (tally.get(other) ?? 0) !== value);
    if (counted === undefined || value === undefined) continue;
    const found = tally.get(counted) ?? 0;
    const lines = found === 1 ? `is 1 ${counted} line` : `are ${found} ${counted} lines`;
    report.warning(
      'sots/wrong-count',
      [...at, 'value'],
      `${key} is ${value}, but there ${lines} in its block. The game probably relies on the number.`,
      {
        hint: 'Correct the number, or add or delete lines to match it.',
      },
    );
  }
}

function linesOf(value: Value): string[] {
  return [HEADER, ...listIn(value, 'entries').flatMap((entry, index) => printEntry(entry, '', ['entries', index]))];
}

const syntax: Syntax<string> = {
  codec,
  normalize: (value) => (isRecord(value) && value.entries === undefined ? { ...value, entries: [] } : value),
  read(text, context) {
    const tree = parseTree(grammar, text, context);
    if (!tree) return undefined;
    const { root, unread } = new EffectReader(tree, context.report);
    return {
      value: { entries: entriesValue(text, root) },
      unread,
      locate: (path) => locate(root, tree.span(0), path),
      pieces: () => tree.pieces(),
      write(whole) {
        const splicer = new Splicer(text, LINE_ENDING);
        const change = listChange(whole, 'entries');
        const isBlank = tree.children(0).length === 0;
        if (change && isBlank) splicer.insertLinesBefore(0, linesOf(whole.after));
        else if (change) new EffectWriter(splicer, unread).block(root, '', change);
        return splicer.edits();
      },
    };
  },
  print: (value) => endLines(linesOf(value), LINE_ENDING),
};

/** A particle effect in `Effects`, where it is text. */
export const effect: FormatWith<'stringify', EffectFile> = defineFormat<EffectFile, unknown, string, Reading>({
  id: 'sots-effect',
  title: 'Sword of the Stars effect',
  extensions: ['.effect'],
  syntax,
  idKeys: ['key'],
  // Other programs use the extension too.
  detect: ({ text }) => (/^(TXT|EFFECTLENGTH)(?!\S)/m.test(text) ? Confidence.certain : Confidence.none),
  check({ reading }, report) {
    // A line that was not read would make a count seem wrong.
    if (reading?.unread.length === 0) checkCounts((reading.value as EffectFile).entries, [], report as Reporter<Code>);
  },
});
