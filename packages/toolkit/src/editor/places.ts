import type {
  Document,
  DocumentSymbol,
  Path,
  Project,
  ProjectSymbol,
  Span,
  SymbolName,
  SyntaxNode,
  Value,
} from '@fl/core';
import { childEntries, isGroup } from '../children';
import { findReferences } from '../refactor/names';

/** A value, and where it is written. */
export interface Entry {
  path: Path;
  value: Value;
  node: SyntaxNode;
}

/** An entry with the cursor on its key or on its scalar, whichever `range` is. */
export interface Hit extends Entry {
  range: Span;
  isKey: boolean;
}

/** Up to this many characters, it is fast enough to visit every value of a file. */
const SMALL_FILE = 50_000;

/** A cursor at the end of a word is still on it. */
function touches({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset <= end;
}

/** A value's syntax together with its key. */
export function extentOf({ start, end, key }: SyntaxNode): Span {
  return { start: Math.min(start, key?.start ?? start), end: Math.max(end, key?.end ?? end) };
}

/**
 * The entries of a record or list. They come from the value, because a node's children may not identify their items.
 */
export function entriesIn(document: Document, { path, value }: Pick<Entry, 'path' | 'value'>): Entry[] {
  return [...childEntries(value)].flatMap(([step, child]) => {
    const node = document.node([...path, step]);
    return node ? { path: [...path, step], value: child, node } : [];
  });
}

export function rootOf(document: Document): Pick<Entry, 'path' | 'value'> {
  return { path: [], value: document.value as Value };
}

function hitsAt(document: Document, offset: number, looksEverywhere: boolean): Hit[] {
  const hits: Hit[] = [];
  const entries = entriesIn(document, rootOf(document));
  for (const entry of entries) {
    const { node, value } = entry;
    if (node.key && touches(node.key, offset)) hits.push({ ...entry, range: node.key, isKey: true });
    if (!isGroup(value) && touches(node, offset))
      hits.push({ ...entry, range: { start: node.start, end: node.end }, isKey: false });
    if (looksEverywhere || touches(extentOf(node), offset))
      for (const inner of entriesIn(document, entry)) entries.push(inner);
  }
  return hits;
}

/** The innermost key or scalar at an offset. */
export function hitAt(document: Document, offset: number): Hit | undefined {
  // A group's span need not hold all of its entries: a TOML table may be continued further down.
  const hits = hitsAt(document, offset, document.text.length <= SMALL_FILE);
  return hits.findLast(({ range }) => offset < range.end) ?? hits.at(-1);
}

/** The name that is defined or used at an offset. If names are nested, it is the innermost. */
export function symbolAt(document: Document, offset: number): DocumentSymbol | undefined {
  const width = ({ range }: DocumentSymbol): number => range.end - range.start;
  const here = document.format
    .symbols?.(document)
    .filter((symbol) => width(symbol) > 0 && touches(symbol.range, offset));
  return here?.sort((a, b) => width(a) - width(b))[0];
}

/**
 * The definitions that a name resolves to in its scope. `findReferences` also finds others, such as in a spare file.
 */
export function definitionsOf(project: Project, symbol: SymbolName): readonly ProjectSymbol[] {
  const inScope = project.view.definitions(symbol.kind, symbol.name, symbol.scope);
  return inScope.length > 0 ? inScope : findReferences(project, symbol).definitions;
}
