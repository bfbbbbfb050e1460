import type { Span } from '@fl/core';

// The game fills no name with a space in it, but `${ a.b }` is still meant as a placeholder and must be reported as one.
const PLACEHOLDER = /\$\{([\w. -]*)\}/g;
const HEADER = /^template[ \t]*:.*(?:\r?\n|$)/m;
const HEADER_LINE = /(?:[ \t].*)?(?:\r?\n|$)/y;

/** The text for each placeholder, by its name: `target_area.lat`. */
export type Fills = ReadonlyMap<string, string>;

export interface Placeholder extends Span {
  name: string;
}

export function hasPlaceholder(value: unknown): value is string {
  return typeof value === 'string' && value.search(PLACEHOLDER) >= 0;
}

export function placeholderNames(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

/** Fills placeholders as the game does: as text, leaving those that it has nothing for. */
export function substitute(text: string, fills: Fills): string {
  return text.replace(PLACEHOLDER, (placeholder, name: string) => fills.get(name) ?? placeholder);
}

/** What the game cuts out: the `template:` line, and the blank or indented lines after it. */
export function headerOf(text: string): Span {
  const match = HEADER.exec(text);
  if (!match) return { start: 0, end: 0 };
  let end = match.index + match[0].length;
  for (HEADER_LINE.lastIndex = end; end < text.length && HEADER_LINE.test(text); ) end = HEADER_LINE.lastIndex;
  return { start: match.index, end };
}

/** Every placeholder outside the header, those in comments too. */
export function placeholdersOf(text: string): Placeholder[] {
  const header = headerOf(text);
  return [...text.matchAll(PLACEHOLDER)]
    .map(({ index, 0: { length }, 1: name = '' }) => ({ name, start: index, end: index + length }))
    .filter(({ start }) => start < header.start || start >= header.end);
}

/** A template's text with its header cut and its placeholders filled, and the way back to the template's offsets. */
export class FilledText {
  readonly text: string;
  /** Each stretch that differs: where it is here, and where it was. */
  readonly #swaps: { filled: Span; original: Span }[] = [];

  constructor(template: string, fills: Fills) {
    const placeholders = placeholdersOf(template).flatMap((placeholder) =>
      fills.has(placeholder.name) ? { ...placeholder, text: fills.get(placeholder.name) ?? '' } : [],
    );
    let text = '';
    let done = 0;
    for (const swap of [{ ...headerOf(template), text: '' }, ...placeholders].sort((a, b) => a.start - b.start)) {
      text += template.slice(done, swap.start);
      this.#swaps.push({ original: swap, filled: { start: text.length, end: text.length + swap.text.length } });
      text += swap.text;
      done = swap.end;
    }
    this.text = text + template.slice(done);
  }

  #originalOffset(offset: number, edge: keyof Span): number {
    let low = 0;
    let high = this.#swaps.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#swaps[middle]?.filled.start ?? 0) < offset + Number(edge === 'start')) low = middle + 1;
      else high = middle;
    }
    const swap = this.#swaps[low - 1];
    if (!swap) return offset;
    return offset < swap.filled.end ? swap.original[edge] : swap.original.end + offset - swap.filled.end;
  }

  /** The range of the template that a range came from. Any part of a filled value maps to its complete placeholder. */
  original({ start, end }: Span): Span {
    const from = this.#originalOffset(start, 'start');
    return { start: from, end: Math.max(from, this.#originalOffset(end, 'end')) };
  }
}
