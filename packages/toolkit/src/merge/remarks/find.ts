import type { Document, Path, Span } from '@fl/core';
import { endsLine, indentAt, lineStart, nextLineStart, startsLine } from '@fl/core/format';
import { bisect, commentSpans } from '@fl/core/internal';
import { type Entry, findEntries } from './entries';

/**
 * The position of a remark relative to its entry: on its own lines above it, beside its first or last line, or at the
 * bottom inside it. `top` is the first paragraph of the file.
 */
export type Slot = 'top' | 'above' | 'beside' | 'closing' | 'bottom';

/** Text that is not in the value: a comment, a line that could not be parsed, or a key that a later one overrides. */
export interface Remark extends Span {
  text: string;
  /** Its text with single spaces. */
  words: string;
  /** The same without an opening number that is its item's index, since writers renumber that. */
  gist: string;
  path: Path;
  slot: Slot;
  /** Its indent, where that is not its entry's. */
  indent: string | undefined;
  /** A blank line follows it. */
  endsParagraph: boolean;
  /** A blank line comes between it and its entry. */
  isApart: boolean;
}

const INDEX = /^([#/*\s]+(?:(?:object|sector|wall|ord:)\s*)?#?)(\d+)(?![\w.])/i;

function unreadLines({ text, unread }: Document): Span[] {
  return unread.flatMap(({ start, end }) =>
    [...text.slice(start, end).matchAll(/\S(?:[^\r\n]*\S)?/g)].map((line) => ({
      start: start + line.index,
      end: start + line.index + line[0].length,
    })),
  );
}

/** In file order, and without those that are inside another. */
function outermost<S extends Span>(spans: readonly S[]): S[] {
  let reached = 0;
  return spans
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => {
      if (start < reached) return false;
      reached = end;
      return true;
    });
}

/** Finds the entry that a position belongs to. Positions must be given in file order. */
class Anchors {
  readonly #text: string;
  readonly #entries: readonly Entry[];
  readonly #byEnd: readonly Entry[];
  /** The groups that have begun, innermost last. */
  readonly #open: Entry[] = [];
  #passed = 0;

  constructor(text: string, entries: readonly Entry[]) {
    this.#text = text;
    this.#entries = entries;
    this.#byEnd = entries.toSorted((a, b) => a.end - b.end || b.path.length - a.path.length);
  }

  /** Whether a span is a value itself, as a manifest's tombstone is. */
  isValue({ start, end }: Span): boolean {
    const entry = this.#entries[bisect(this.#entries, (other) => other.start < start)];
    return entry !== undefined && entry.start < end;
  }

  #onLine(offset: number): { entry: Entry; slot: Slot } | undefined {
    const line = lineStart(this.#text, offset);
    const startsBefore = (limit: number) => bisect(this.#entries, ({ start }) => start < limit);
    const begun = this.#entries.slice(startsBefore(line), startsBefore(offset));
    const entry = begun.find(({ end }) => end <= offset) ?? begun.at(-1);
    if (entry) return { entry, slot: 'beside' };
    const ended = this.#byEnd[bisect(this.#byEnd, ({ end }) => end <= offset) - 1];
    return ended && ended.end > line ? { entry: ended, slot: 'closing' } : undefined;
  }

  of({ start }: Span): { entry: Entry | undefined; slot: Slot } {
    let next = this.#entries[this.#passed];
    for (; next && next.start < start; next = this.#entries[++this.#passed]) if (next.isGroup) this.#open.push(next);
    while ((this.#open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= start) this.#open.pop();
    const onLine = startsLine(this.#text, start) ? undefined : this.#onLine(start);
    if (onLine) return onLine;
    const around = this.#open.at(-1);
    return next && (!around || next.start < around.end)
      ? { entry: next, slot: 'above' }
      : { entry: around, slot: 'bottom' };
  }
}

/** The remarks of a text, in file order. */
export function findRemarks(document: Document): Remark[] {
  const { text, format } = document;
  const { entries, overridden } = findEntries(document);
  const anchors = new Anchors(text, entries);
  const comments = [...commentSpans(document)].filter((span) => !anchors.isValue(span));
  const spans = outermost<Span & { path?: Path }>([...comments, ...unreadLines(document), ...overridden]);
  let topEnd = 0;
  const remarks = spans.map(({ start, end, path: winner }): Remark => {
    const anchor = anchors.of({ start, end });
    const { entry } = anchor;
    const below = nextLineStart(text, end);
    const isTop = !winner && startsLine(text, start) && lineStart(text, start) === topEnd;
    if (isTop) topEnd = below;
    const slot = winner ? 'above' : anchor.slot;
    const path = winner ?? (isTop ? [] : (entry?.path ?? []));
    const spelling = text.slice(start, end);
    const words = spelling.replace(/\s+/g, ' ');
    const indent = indentAt(text, start);
    const endsParagraph = endsLine(text, end) && below < text.length && endsLine(text, below);
    return {
      start,
      end,
      text: spelling,
      words,
      gist: words.replace(INDEX, (all, opening: string, index) => (path.includes(Number(index)) ? opening : all)),
      path,
      slot: isTop ? 'top' : slot,
      indent: entry && slot !== 'bottom' && indent === indentAt(text, entry.start) ? undefined : indent,
      endsParagraph: endsParagraph && startsLine(text, start),
      isApart: endsParagraph,
    };
  });
  for (let at = remarks.length - 2; at >= 0; at--) {
    const remark = remarks[at] as Remark;
    const next = remarks[at + 1] as Remark;
    const isJoined = startsLine(text, next.start) && lineStart(text, next.start) === nextLineStart(text, remark.end);
    remark.isApart ||= isJoined && next.isApart;
  }
  // A level's writer maintains the comments that only number its items.
  const onlyNumbers = ({ words }: Remark): boolean => INDEX.test(words) && !/\w/.test(words.replace(INDEX, ''));
  return format.positions?.rules ? remarks.filter((remark) => !onlyNumbers(remark)) : remarks;
}
