import { bisect } from '../bisect';
import { addToGroup } from '../groups';
import { applyEdits } from '../text/apply-edits';
import { endingBefore, endLines, endsLine, lineEnd, lineStart, nextLineStart, previousLineStart } from '../text/lines';
import type { Span, TextEdit } from '../text/span';

interface Splice extends TextEdit {
  /** Which text an insertion belongs to, and so moves with. */
  attachedTo?: 'left' | 'right';
  /** It adds or removes whole lines. */
  wholeLines?: boolean;
}

/** Lines without endings, which get the local one; or text from `takeLines`, which has its own. */
export type Lines = readonly string[] | string;

function rank({ attachedTo }: Splice): number {
  if (attachedTo === 'left') return 0;
  return attachedTo === 'right' ? 1 : 2;
}

/** The offset of the character that a splice goes with. */
function anchorOf({ start, attachedTo }: Splice): number {
  return attachedTo === 'left' ? start - 1 : start;
}

function bucketOf(offset: number): number {
  return offset >> 8;
}

function merge(splices: readonly Splice[]): Splice[] {
  const merged: Splice[] = [];
  for (const splice of splices) {
    const last = merged.at(-1);
    if (!last || splice.start > last.end) merged.push({ ...splice });
    else {
      last.text += splice.text;
      last.end = Math.max(last.end, splice.end);
      last.wholeLines = last.wholeLines && splice.wholeLines;
    }
  }
  return merged;
}

/**
 * Collects the edits of one change, all in offsets of the original text. Make the edits inside an entry before
 * moving it, and they move with it. Line endings, a missing final one, and blank lines left over are handled here.
 */
export class Splicer {
  readonly text: string;
  readonly #defaultEnding: string;
  /** By block of 256 characters, so that moving an item does not search the edits of all the others. */
  readonly #splices = new Map<number, Splice[]>();

  /** `defaultEnding` is for a text that has no line ending to go by. */
  constructor(text: string, defaultEnding = '\n') {
    this.text = text;
    this.#defaultEnding = defaultEnding;
  }

  /** The ending of the line that holds `offset`, or else of the line before. */
  endingAt(offset: number): string {
    const { text } = this;
    const isEnded = lineEnd(text, offset) < text.length;
    return endingBefore(text, isEnded ? nextLineStart(text, offset) : lineStart(text, offset)) || this.#defaultEnding;
  }

  /** Lines as text, each with the ending of the line before `offset`. */
  joinLines(lines: Lines, offset: number): string {
    if (typeof lines === 'string') return lines;
    return endLines(lines, this.endingAt(Math.max(0, offset - 1)));
  }

  replace({ start, end }: Span, text: string): void {
    if (this.text.slice(start, end) !== text) this.#add({ start, end, text });
  }

  /** Removals may overlap one another. */
  remove(span: Span): void {
    this.replace(span, '');
  }

  /** Adds text that belongs with what ends at `offset`. */
  insertAfter(offset: number, text: string): void {
    this.#insert(offset, text, 'left', false);
  }

  /** Adds text that belongs with what starts at `offset`. Of two at one offset, the later call comes first. */
  insertBefore(offset: number, text: string): void {
    this.#insert(offset, text, 'right', false);
  }

  /** Removes whole lines, and a blank line that would be left doubled. Lines with any of `kept`, in file order, stay. */
  removeLines({ start, end }: Span, kept: readonly Span[] = []): void {
    let from = start;
    const first = bisect(kept, (span) => span.start < start);
    for (let index = first, span = kept[index]; span && span.start < end; span = kept[++index]) {
      if (span.end <= from) continue;
      const above = lineStart(this.text, span.start);
      if (above > from) this.#add({ start: from, end: above, text: '', wholeLines: true });
      from = endingBefore(this.text, span.end) ? span.end : nextLineStart(this.text, span.end);
    }
    if (from < end) this.#add({ start: from, end, text: '', wholeLines: true });
  }

  /** Adds lines that belong with those above. `offset` is the start of a line, or the end of the text. */
  insertLinesAfter(offset: number, lines: Lines): void {
    this.#insert(offset, this.joinLines(lines, offset), 'left', true);
  }

  /** Adds lines that belong with those below. */
  insertLinesBefore(offset: number, lines: Lines): void {
    this.#insert(offset, this.joinLines(lines, offset), 'right', true);
  }

  /** The text of each span with the edits made inside it so far, which are withdrawn. Removing the spans is up to the caller. */
  take(spans: readonly Span[]): string[] {
    return spans.map(({ start, end }) => {
      const inner = this.#withdraw(start, end);
      const edits = this.#settle(inner, { start, end });
      return applyEdits(
        this.text.slice(start, end),
        edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start })),
      );
    });
  }

  /** Like `take` for spans of whole lines: each result ends with a line ending. */
  takeLines(spans: readonly Span[]): string[] {
    return this.take(spans).map((text) =>
      text === '' || endingBefore(text) ? text : text + this.endingAt(this.text.length),
    );
  }

  /** The result: sorted, and with no two edits touching. */
  edits(): TextEdit[] {
    const settled = this.#settle([...this.#splices.values()].flat(), { start: 0, end: this.text.length });
    return settled.map(({ start, end, text }) => ({ start, end, text }));
  }

  #insert(offset: number, text: string, attachedTo: 'left' | 'right', wholeLines: boolean): void {
    this.#add({ start: offset, end: offset, text, attachedTo, wholeLines });
  }

  #add(splice: Splice): void {
    addToGroup(this.#splices, bucketOf(anchorOf(splice)), splice);
  }

  #withdraw(start: number, end: number): Splice[] {
    const inner: Splice[] = [];
    for (let bucket = bucketOf(start); bucket <= bucketOf(end); bucket++) {
      const outer: Splice[] = [];
      for (const splice of this.#splices.get(bucket) ?? []) {
        const isInside = anchorOf(splice) >= start && anchorOf(splice) < end && splice.end <= end;
        (isInside ? inner : outer).push(splice);
      }
      this.#splices.set(bucket, outer);
    }
    return inner;
  }

  #settle(splices: readonly Splice[], bounds: Span): Splice[] {
    const { text } = this;
    const sorted = splices
      .map((splice, index) => ({ ...splice, order: splice.attachedTo === 'right' ? -index : index }))
      .sort((a, b) => a.start - b.start || rank(a) - rank(b) || a.order - b.order);

    // A text without a final line ending gets one to append lines after, and loses it again at the end.
    const isUnended = text !== '' && !endingBefore(text);
    const atEnd = isUnended ? sorted.filter((splice) => splice.wholeLines && splice.end === text.length) : [];
    if (atEnd[0]?.start === text.length) atEnd[0].text = this.endingAt(text.length) + atEnd[0].text;

    const settled = merge(merge(sorted).map((splice) => this.#withoutDoubledBlank(splice, bounds)));
    const last = settled.at(-1);
    if (last?.wholeLines && last.text === '' && last.end === text.length && last.start > bounds.start) {
      const above = previousLineStart(text, last.start);
      if (endsLine(text, above)) last.start = Math.max(above, bounds.start, settled.at(-2)?.end ?? 0);
    }
    if (last && atEnd.length > 0) {
      if (last.text !== '') last.text = last.text.slice(0, last.text.length - endingBefore(last.text).length);
      else last.start -= endingBefore(text.slice(bounds.start, last.start)).length;
    }
    return merge(settled);
  }

  #withoutDoubledBlank(splice: Splice, bounds: Span): Splice {
    const { text } = this;
    if (!splice.wholeLines || splice.text !== '' || splice.start === splice.end || splice.end >= bounds.end)
      return splice;
    const blankAbove = splice.start === 0 || endsLine(text, previousLineStart(text, splice.start));
    return blankAbove && endsLine(text, splice.end) ? { ...splice, end: nextLineStart(text, splice.end) } : splice;
  }
}
