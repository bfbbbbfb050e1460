import type { Span } from '@fl/core';
import {
  type Entry,
  EntryEditor,
  indentAt,
  lineStart,
  type Splicer,
  skipBlanks,
  skipBlanksBack,
  startsLine,
  type Tree,
} from '@fl/core/format';
import { endOfLines } from '@fl/core/internal';
import type { Style } from './print';
import { type Statement, statementsIn } from './shape';
import { COMMENTS } from './style';

/** A statement with its semicolons. */
export type StatementEntry = Statement & Entry;

/** The statements of one block, or of the whole map, ready to be edited. */
export interface Block {
  editor: EntryEditor<StatementEntry>;
  entryOf(statement: Statement): StatementEntry;
}

/** What the blocks of one file share. */
export interface MapText {
  tree: Tree;
  splicer: Splicer;
  style: Style;
  unread: readonly Span[];
}

function withSemicolons(tree: Tree, statement: Statement): StatementEntry {
  const { text } = tree;
  const { start, end } = tree.span(statement.node);
  const before = skipBlanksBack(text, start) - 1;
  const after = skipBlanks(text, end);
  return {
    ...statement,
    start: text[before] === ';' && startsLine(text, before) ? before : start,
    end: text[after] === ';' ? after + 1 : end,
  };
}

/** Gives each brace of a `{ }` its own line, unless other code shares the line. Returns where the new lines go. */
function unfold({ splicer, style }: MapText, open: number): number | undefined {
  const { text } = splicer;
  const close = skipBlanks(text, open + 1);
  const isAlone =
    !/[{;]/.test(text.slice(lineStart(text, open), open)) && endOfLines(text, close + 1, COMMENTS) !== undefined;
  if (text[close] !== '}' || !isAlone) return undefined;
  const ending = splicer.endingAt(open);
  const margin = indentAt(text, open);
  if (!style.bracesTrail && !startsLine(text, open))
    splicer.replace({ start: skipBlanksBack(text, open), end: open }, ending + margin);
  splicer.replace({ start: open, end: close }, `{${ending}`);
  splicer.insertBefore(close, margin);
  return close;
}

/** A block with no statements is about to get some, since nothing else in it can change. */
export function openBlock(map: MapText, body: number): Block {
  const { tree, splicer, style, unread } = map;
  const entries = statementsIn(tree, body).map((statement) => withSemicolons(tree, statement));
  const byNode = new Map(entries.map((entry) => [entry.node, entry]));
  const open = body === 0 ? undefined : tree.start(body);
  const model = entries.find(({ start }) => startsLine(tree.text, start));
  const editor = new EntryEditor(splicer, {
    entries,
    start: open === undefined ? open : open + 1,
    emptyAt: open === undefined || entries.length > 0 ? undefined : unfold(map, open),
    comments: COMMENTS,
    separator: ';',
    unread,
    get indent() {
      if (model) return indentAt(tree.text, model.start);
      return open === undefined ? '' : indentAt(tree.text, open) + style.indent;
    },
  });
  return { editor, entryOf: ({ node }) => byNode.get(node) as StatementEntry };
}
