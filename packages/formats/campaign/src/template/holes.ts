import type { Span } from '@fl/core';

// The game fills no name with a space in it, but `${ a.b }` is still meant as a hole and must be reported as one.
const HOLE = /\$\{([\w. -]*)\}/g;
const HEADER = /^template[ \t]*:.*(?:\r?\n|$)/m;
const HEADER_LINE = /(?:[ \t].*)?(?:\r?\n|$)/y;

/** The text for each hole, by its name: `target_area.lat`. */
export type Fills = ReadonlyMap<string, string>;

export interface Hole extends Span {
  name: string;
}

export function hasHole(value: unknown): value is string {
  return typeof value === 'string' && value.search(HOLE) >= 0;
}

export function holeNames(text: string): string[] {
  return [...text.matchAll(HOLE)].map(([, name = '']) => name);
}

/** Fills holes as the game does: as text, leaving those that it has nothing for. */
export function substitute(text: string, fills: Fills): string {
  return text.replace(HOLE, (hole, name: string) => fills.get(name) ?? hole);
}

/** What the game cuts out: the `template:` line, and the blank or indented lines after it. */
export function headerOf(text: string): Span {
  const match = HEADER.exec(text);
  if (!match) return { start: 0, end: 0 };
  let end = match.index + match[0].length;
  for (HEADER_LINE.lastIndex = end; end < text.length && HEADER_LINE.test(text); ) end = HEADER_LINE.lastIndex;
  return { start: match.index, end };
}

/** Every hole outside the header, those in comments too. */
export function holesOf(text: string): Hole[] {
  const header = headerOf(text);
  return [...text.matchAll(HOLE)]
    .map(({ index, 0: { length }, 1: name = '' }) => ({ name, start: index, end: index + length }))
    .filter(({ start }) => start < header.start || start >= header.end);
}

/** A template's text with its header cut and its holes filled, and the way back to the template's offsets. */
export class FilledText {
  readonly text: string;
  /** Each stretch that differs: where it is here, and where it was. */
  readonly #swaps: { filled: Span; original: Span }[] = [];

  constructor(template: string, fills: Fills) {
    const holes = holesOf(template).flatMap((hole) =>
      fills.has(hole.name) ? { ...hole, text: fills.get(hole.name) ?? '' } : [],
    );
    let [text, done] = ['', 0];
    for (const swap of [{ ...headerOf(template), text: '' }, ...holes].sort((a, b) => a.start - b.start)) {
      text += template.slice(done, swap.start);
      this.#swaps.push({ original: swap, filled: { start: text.length, end: text.length + swap.text.length } });
      text += swap.text;
      done = swap.end;
    }
    this.text = text + template.slice(done);
  }

  #originalOffset(offset: number, edge: keyof Span): number {
    let [low, high] = [0, this.#swaps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#swaps[middle]?.filled.start ?? 0) < offset + Number(edge === 'start')) low = middle + 1;
      else high = middle;
    }
    const swap = this.#swaps[low - 1];
    if (!swap) return offset;
    return offset < swap.filled.end ? swap.original[edge] : swap.original.end + offset - swap.filled.end;
  }

  /** The stretch of the template that a stretch came from. Any part of a fill stands for its whole hole. */
  original({ start, end }: Span): Span {
    const from = this.#originalOffset(start, 'start');
    return { start: from, end: Math.max(from, this.#originalOffset(end, 'end')) };
  }
}
