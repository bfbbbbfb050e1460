import type { Span } from '@fl/core';
import { type Reporter, show } from '@fl/core/format';
import { LineTable } from '@fl/core/internal';
import type { Code } from '../codes';
import { isUnterminated, reportUnterminated } from '../tokens';
import { Kind } from './braces.generated';
import { type Entries, ROOT } from './entries';
import { likelySurplus, likelyUnclosed } from './likely-place';

type LineOf = (node: number) => number;

function headOf({ tree }: Entries, node: number): Span {
  const first = tree.kind(node) === Kind.entry ? node + 1 : node;
  return tree.kind(first) === Kind.body ? { start: tree.start(first), end: tree.start(first) + 1 } : tree.span(first);
}

function reportUnclosed(entries: Entries, entry: number, lineOf: LineOf, report: Reporter<Code>): void {
  const nameOf = (block: number): string => show(entries.spelledKey(block) ?? '');
  const likely = likelyUnclosed(entries, entry);
  const { before } = likely;
  const message = `The block ${nameOf(entry)} is never closed, so it continues to the end of the file.`;
  report.warning(
    'sots/unclosed-block',
    headOf(entries, entry),
    message,
    before === undefined
      ? { hint: 'Add a } at the end of the file. The indentation suggests that it is missing there.' }
      : {
          hint: `Add a } before line ${lineOf(before)}. The indentation suggests that ${nameOf(likely.entry)} on line ${lineOf(likely.entry)} should end there.`,
          related: [{ where: headOf(entries, before), message: 'A } probably belongs before this.' }],
        },
  );
}

function reportSurplusBraces(entries: Entries, lineOf: LineOf, report: Reporter<Code>): void {
  const { tree } = entries;
  let before: number[] = [];
  for (const node of tree.children(ROOT)) {
    if (tree.kind(node) === Kind.entry) {
      before.push(node);
      continue;
    }
    const early = likelySurplus(entries, before);
    before = [];
    report.warning(
      'sots/surplus-brace',
      tree.span(node),
      'This } has no matching {, so it is ignored. Keys above it may be outside their block.',
      early === undefined
        ? { hint: 'Delete it, or add the missing {.' }
        : {
            hint: `Delete the } on line ${lineOf(early)}, or add a { above it. The indentation suggests that the mistake is there.`,
            related: [{ where: tree.span(early), message: 'This } closes its block too early.' }],
          },
    );
  }
}

function hasLineBreak(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (text[at] === '\n' || text[at] === '\r') return true;
  return false;
}

function reportPairing(entries: Entries, entry: number, report: Reporter<Code>): void {
  const { tree } = entries;
  const first = entry + 1;
  const value = entries.value(entry);
  if (entries.isLoneWord(entry)) {
    report.warning(
      'sots/missing-value',
      tree.span(first),
      `${show(tree.spelling(first))} has no value, so it sets nothing.`,
      {
        hint: 'Add a value, or delete the key. Put quotes around a value that has spaces, or its second word is read as a key.',
      },
    );
  } else if (hasLineBreak(tree.text, tree.end(first), tree.start(value))) {
    const message = `${show(tree.spelling(first))} has no value on its line, so ${show(tree.spelling(value))} from a later line is read as its value.`;
    report.warning('sots/value-on-later-line', tree.span(first), message, {
      hint: 'Add the value, or write "" for an empty one. One missing value shifts every key and value after it.',
    });
  }
}

/** Reports what the grammar recovered from. Gives the text that has no place in the value. */
export function reportSyntaxErrors(entries: Entries, report: Reporter<Code>): Span[] {
  const { tree } = entries;
  const { text } = tree;
  const unread: Span[] = [];
  let lines: LineTable | undefined;
  const lineOf: LineOf = (node) => {
    lines ??= new LineTable(text);
    return lines.position(tree.start(node)).line;
  };

  for (let node = 1; node < tree.after(ROOT); node++) {
    const kind = tree.kind(node);
    if (kind === Kind.string && isUnterminated(tree.spelling(node))) {
      reportUnterminated(report, tree.start(node), tree.end(node));
    } else if (kind === Kind.word && text.startsWith('/*', tree.start(node))) {
      report.error(
        'sots/block-comment',
        tree.span(node),
        '/* does not start a comment, so the game reads the text after it as data.',
        {
          hint: 'Put // before each line instead.',
        },
      );
    } else if (kind === Kind.entry && entries.block(node) === undefined) reportPairing(entries, node, report);
    else if (kind === Kind.entry) {
      if (entries.isUnclosed(node)) reportUnclosed(entries, node, lineOf, report);
      if (entries.key(node) !== undefined || tree.start(node) < (unread.at(-1)?.end ?? 0)) continue;
      unread.push(entries.span(node));
      report.error('sots/nameless-block', headOf(entries, node), 'This block has no name, so nothing in it is read.', {
        hint: 'Write the name before the {. If the name is already there, look above it for a key that has no value.',
      });
    }
  }
  reportSurplusBraces(entries, lineOf, report);
  return unread;
}
