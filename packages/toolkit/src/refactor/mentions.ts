import type { Document, FileLocation, Path, Project, Span, SymbolName, Value } from '@fl/core';
import { LineTable } from '@fl/core/internal';
import { fieldAt } from '@fl/core/schema';
import { childEntries } from '../children';
import { findReferences } from './names';

/** Text that looks like a name, in a place where fl cannot be sure that it is one, such as in a Lua script. */
export interface Mention extends FileLocation {
  name: string;
}

/** Options of the functions that look for mentions. */
export interface MentionOptions {
  /** The text of files that no format reads, by path. */
  otherTexts?: ReadonlyMap<string, string> | undefined;
}

const TRIVIA = /comment|gap/i;

function wordPattern(name: string, { isStrict }: { isStrict: boolean }): RegExp {
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // Where nothing is known of a file, a name may be in any case, and may end a key such as ICON_name.
  return isStrict
    ? new RegExp(`(?<![\\w:/-])${literal}(?![\\w/-])`, 'g')
    : new RegExp(`(?<![a-z\\d])${literal}(?![\\w-])`, 'gi');
}

function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ index, 0: match }) => ({ start: index, end: index + match.length }));
}

/** The spans that overlap none of the others. `spans` are in order. */
function outside(spans: readonly Span[], others: readonly Span[]): Span[] {
  const sorted = others.toSorted((a, b) => a.start - b.start);
  let next = 0;
  return spans.filter(({ start, end }) => {
    while ((sorted[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    return (sorted[next]?.start ?? end) >= end;
  });
}

/** The keys and enum values that equal a name only by coincidence. */
function* vocabulary(document: Document, name: string, value: unknown, path: Path = []): Generator<Span> {
  for (const [step, child] of childEntries(value)) {
    const here = [...path, step];
    const isAlike = step === name || child === name;
    const field = isAlike ? fieldAt(document.format.schema, here, document.value as Value) : undefined;
    const node = field ? document.node(here) : undefined;
    if (node?.key && step === name) yield node.key;
    if (node && field?.options) yield node;
    if (typeof child === 'object') yield* vocabulary(document, name, child, here);
  }
}

function unexplained(document: Document, name: string, pattern: RegExp): Span[] {
  const spans = spansOf(document.text, pattern);
  if (spans.length === 0) return spans;
  const symbols = document.format.symbols?.(document) ?? [];
  const rest = outside(
    spans,
    symbols.map(({ range }) => range),
  );
  if (rest.length === 0) return rest;
  const comments = [...document.pieces()].filter(({ kind }) => TRIVIA.test(kind));
  return outside(rest, [...comments, ...vocabulary(document, name, document.value)]);
}

function located(file: string, text: string, name: string, spans: readonly Span[]): Mention[] {
  const lines = spans.length > 0 ? new LineTable(text) : undefined;
  return spans.map((span) => {
    const last = lines?.position(span.end);
    const end = last && { endLine: last.line, endColumn: last.column };
    return { name, file, ...lines?.position(span.start), ...end, ...span };
  });
}

/** Whether a file may use names that it does not list as symbols. A script lists only a few. */
function isOpaque({ format }: Document): boolean {
  return !format.schema && !(format.symbols && format.stringify);
}

/** The mentions of a name in files that do not list all of their symbols, such as scripts. */
export function mentionsInOpaqueFiles(project: Project, name: string, { otherTexts }: MentionOptions): Mention[] {
  const pattern = wordPattern(name, { isStrict: false });
  const inDocuments = [...project.documents].flatMap(([file, document]) =>
    isOpaque(document) ? located(file, document.text, name, unexplained(document, name, pattern)) : [],
  );
  const inOthers = [...(otherTexts ?? [])].flatMap(([file, text]) => located(file, text, name, spansOf(text, pattern)));
  return [...inDocuments, ...inOthers];
}

/** The places in a project's own files that may mean a name and are not known to. Comments are skipped. */
export function findMentions(project: Project, symbol: SymbolName, options: MentionOptions = {}): Mention[] {
  const { name, scope, definitions, references } = findReferences(project, symbol);
  // A number would match everywhere.
  if (!/\p{L}/u.test(name)) return [];
  const homes = new Set([...definitions, ...references].map(({ file }) => file));
  const isLocal = scope !== undefined && homes.has(scope);
  const pattern = wordPattern(name, { isStrict: true });
  const inData = [...project.documents].flatMap(([file, document]) =>
    !isOpaque(document) && (!isLocal || homes.has(file))
      ? located(file, document.text, name, unexplained(document, name, pattern))
      : [],
  );
  return [...mentionsInOpaqueFiles(project, name, options), ...inData];
}
