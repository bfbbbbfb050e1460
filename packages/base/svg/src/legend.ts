import { element, type Markup } from './markup';
import { colors } from './palette';
import { rect } from './shapes';
import { text, textWidth } from './text';

/** One colour and what it means. */
export interface LegendEntry {
  label: string;
  color: string;
  /** The sample to draw. `box` by default. */
  mark?: 'box' | 'line' | 'dashed' | 'dot' | undefined;
}

export const DASHES = '5 3';
const ROW = 18;
const MARK = 16;
const LABEL_AT = MARK + 6;
const GAP = 14;

function place(entries: readonly LegendEntry[], rowWidth: number) {
  let left = 0;
  let row = 0;
  return entries.map((entry) => {
    const width = LABEL_AT + textWidth(entry.label);
    if (left > 0 && left + width > rowWidth) {
      left = 0;
      row++;
    }
    const placed = { entry, left, right: left + width, top: row * ROW };
    left += width + GAP;
    return placed;
  });
}

function sample({ color, mark = 'box' }: LegendEntry, x: number, y: number): Markup {
  if (mark === 'dot') return element('circle', { cx: x + MARK / 2, cy: y, r: 4, fill: color });
  if (mark === 'box') {
    return rect(
      { x: x + 2, y: y - 6, width: 12, height: 12 },
      { fill: color, stroke: colors.muted, 'stroke-width': 0.5 },
    );
  }
  const stroke = { stroke: color, 'stroke-width': 2, 'stroke-dasharray': mark === 'dashed' && DASHES };
  return element('line', { x1: x, y1: y, x2: x + MARK, y2: y, ...stroke });
}

/** A key from its top left corner: one entry a line, or with `width`, rows that wrap at that width. */
export function legend(entries: readonly LegendEntry[], at: { x: number; y: number; width?: number }): Markup {
  const items = place(entries, at.width ?? 0).map(({ entry, left, top }) => {
    const x = at.x + left;
    const middle = at.y + top + ROW / 2;
    return [sample(entry, x, middle), text(x + LABEL_AT, middle + 4, entry.label)];
  });
  return element('g', {}, items);
}

/** The room that `legend` takes with the same entries and `width`. */
export function legendSize(entries: readonly LegendEntry[], width = 0): { width: number; height: number } {
  const placed = place(entries, width);
  return {
    width: placed.reduce((widest, { right }) => Math.max(widest, right), 0),
    height: (placed.at(-1)?.top ?? -ROW) + ROW,
  };
}
