import { addToGroup } from '@fl/core/internal';
import { type Child, colors, element, type LegendEntry, type LinePlot, type Point, type Series, text } from '@fl/svg';
import type { SolvedRow } from '../trim/rows';

/** An `[[expect]]` row in a plot. A figure that has no axis there is marked only where it is reached. */
export interface Mark {
  row: SolvedRow;
  reached: Point | undefined;
  expected: Point | undefined;
  /** What is measured, where the place does not show it. */
  note?: string;
}

export const MARKS_LEGEND: readonly LegendEntry[] = [
  { label: 'Row met', color: colors.green, mark: 'dot' },
  { label: 'Row missed', color: colors.vermilion, mark: 'dot' },
];
export const MARKS_CAPTION = "A ring is what a row expects. A dot is what the model gives at that row's own mass.";

/** Marks that are closer than this many pixels share a label. */
const CLOSE = 14;

type Place = { cx: number; cy: number };

/** Draws nothing, but widens the axes to hold the marks. */
export function roomFor(marks: readonly Mark[]): Series {
  const points = marks.flatMap(({ reached, expected }) => [reached, expected].filter((point) => point !== undefined));
  return { points: [[0, 0], ...points], color: 'none' };
}

const colorOf = ({ row }: Mark): string => (row.met ? colors.green : colors.vermilion);

function shapes(dot: Place | undefined, ring: Place | undefined, color: string): Child {
  return [
    dot && ring && element('line', { x1: dot.cx, y1: dot.cy, x2: ring.cx, y2: ring.cy, stroke: color }),
    ring && element('circle', { ...ring, r: 5.5, fill: 'none', stroke: color, 'stroke-width': 1.5 }),
    dot && element('circle', { ...dot, r: 3, fill: color }),
  ];
}

function label({ cx, cy }: Place, marks: readonly Mark[]): Child {
  const parts = marks.map((mark, index) => {
    const name = `${mark.row.index + 1} ${mark.note ?? ''}`.trim();
    return element('tspan', { fill: colorOf(mark) }, index > 0 ? `, ${name}` : name);
  });
  return text(cx, cy - 10, parts, { 'font-size': 11, 'text-anchor': 'middle' });
}

export function markOverlay(marks: readonly Mark[]): LinePlot['overlay'] {
  return (x, y) => {
    const place = (point: Point | undefined): Place | undefined =>
      point?.every(Number.isFinite) ? { cx: x(point[0]), cy: y(point[1]) } : undefined;
    const labels = new Map<Place, Mark[]>();
    for (const mark of marks) {
      const at = place(mark.reached) ?? place(mark.expected);
      if (!at) continue;
      const shared = [...labels.keys()].find(({ cx, cy }) => Math.hypot(cx - at.cx, cy - at.cy) < CLOSE) ?? at;
      addToGroup(labels, shared, mark);
    }
    return [
      marks.map((mark) => shapes(place(mark.reached), place(mark.expected), colorOf(mark))),
      [...labels].map(([at, sharing]) => label(at, sharing)),
    ];
  };
}
