import {
  axes,
  type Box,
  boundsOf,
  type Child,
  colors,
  element,
  fitBounds,
  type Point,
  type Projection,
  pathData,
  rect,
  shorten,
  sourceAttributes,
  text,
  textWidth,
} from '@fl/svg';
import type { Layout, PlacedObject, PlacedZone } from './layout';

export type ColorOf = (side: string | undefined) => string;

const PADDING = 44;
const LEAST_KM = 1;
const HALO = { stroke: colors.paper, 'stroke-width': 3, 'paint-order': 'stroke' };
const LABEL = { size: 11, height: 13, widest: 110, gap: 14 };
/** The lines above and below its mark on which a label is tried. */
const LABEL_LINES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5];
const CELL_WIDTH = 8;

function around([x, y]: Point, radius = LEAST_KM / 2): Point[] {
  return [
    [x - radius, y - radius],
    [x + radius, y + radius],
  ];
}

function extentOf({ objects, zones }: Layout): Point[] {
  return [
    ...objects.flatMap(({ at, range, route }) => [...(at ? around(at, range) : []), ...route]),
    ...zones.flatMap(({ points, radius }) => points.flatMap((point) => around(point, radius))),
  ];
}

/** Finds room for labels inside a box, on a coarse grid. */
class LabelSpace {
  readonly #box: Box;
  readonly #taken = new Set<string>();

  constructor(box: Box) {
    this.#box = box;
  }

  #cells(left: number, width: number, y: number): string[] {
    const first = Math.floor(left / CELL_WIDTH);
    const length = Math.floor((left + width) / CELL_WIDTH) - first + 1;
    return Array.from({ length }, (_, offset) => `${first + offset} ${Math.round(y / LABEL.height)}`);
  }

  reserveMark([x, y]: Point): void {
    for (const cell of [y - 4, y + 4].flatMap((edge) => this.#cells(x - 5, 10, edge))) this.#taken.add(cell);
  }

  /** Finds a free place for a label, and returns the left end of its middle line. `undefined` if there is no room. */
  place([x, y]: Point, width: number): Point | undefined {
    const box = this.#box;
    for (const line of LABEL_LINES) {
      const middle = (Math.round(y / LABEL.height) + line) * LABEL.height;
      for (const left of [x + LABEL.gap, x - LABEL.gap - width]) {
        const isInside = left > box.x && left + width < box.x + box.width && middle > box.y + 6;
        if (!isInside || middle > box.y + box.height - 6) continue;
        const cells = this.#cells(left, width, middle);
        if (cells.some((cell) => this.#taken.has(cell))) continue;
        for (const cell of cells) this.#taken.add(cell);
        return [left, middle];
      }
    }
    return undefined;
  }
}

function drawZone({ index, zone, points, radius }: PlacedZone, { point, scale }: Projection, color: string): Child {
  const corners = points.map(point);
  const [x, y] = corners[0] ?? [0, 0];
  const paint = { fill: color, 'fill-opacity': 0.1, stroke: color };
  const label = { ...HALO, fill: color, 'font-size': LABEL.size, 'text-anchor': 'middle' };
  return element(
    'g',
    sourceAttributes({ path: ['airspace_zones', index] }),
    radius === undefined
      ? element('path', { d: pathData(corners, { closed: true }), ...paint })
      : element('circle', { cx: x, cy: y, r: radius * scale, ...paint }),
    text(x, y - (radius ?? 0) * scale - 5, shorten(zone.id ?? '', LABEL.widest, LABEL.size), label),
  );
}

function drawReach({ index, at, route, range }: PlacedObject, { point, scale }: Projection, color: string): Child {
  if (!at) return undefined;
  const [cx, cy] = point(at);
  const line = { fill: 'none', stroke: color };
  const leadingTo = (...steps: (string | number)[]) => sourceAttributes({ path: ['objects', index, ...steps] });
  return [
    range && element('circle', { cx, cy, r: range * scale, ...line, 'stroke-dasharray': '5 4', ...leadingTo('ai') }),
    route.length > 0 &&
      element(
        'g',
        leadingTo('route'),
        element('path', { d: pathData([at, ...route].map(point)), ...line, 'stroke-width': 1.5 }),
        route.map(point).map(([x, y]) => element('circle', { cx: x, cy: y, r: 3, ...line, fill: colors.paper })),
      ),
  ];
}

function drawShape({ object }: PlacedObject, [x, y]: Point, color: string, hasNorth: boolean): Child {
  const paint = { fill: color, stroke: colors.paper, 'stroke-width': 0.75 };
  if (object.start === 'ground') return rect({ x: x - 4.5, y: y - 4.5, width: 9, height: 9 }, paint);
  if (!hasNorth || !Number.isFinite(object.heading)) return element('circle', { cx: x, cy: y, r: 5, ...paint });
  const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${object.heading})`;
  return element('path', { d: 'M0 -10L6.5 8L0 4.5L-6.5 8Z', ...paint, transform });
}

function drawLabel(name: string, [x, y]: Point, space: LabelSpace, color: string): Child {
  const label = shorten(name, LABEL.widest, LABEL.size);
  const width = textWidth(label, LABEL.size);
  const [left, middle] = space.place([x, y], width) ?? [];
  if (left === undefined || middle === undefined) return undefined;
  const isOnRight = left > x;
  const near = isOnRight ? left : left + width;
  return [
    Math.abs(middle - y) > LABEL.height / 2 &&
      element('line', { x1: x, y1: y, x2: near, y2: middle, stroke: color, 'stroke-width': 0.5 }),
    text(near, middle + 4, label, {
      ...HALO,
      fill: color,
      'font-size': LABEL.size,
      'text-anchor': !isOnRight && 'end',
    }),
  ];
}

function axisLabels({ origin, isAnchored }: Layout): { xLabel: string; yLabel: string } {
  if (!origin) return { xLabel: 'World x, in kilometres', yLabel: 'World z' };
  return { xLabel: `Kilometres east of the ${isAnchored ? 'anchor' : 'first object'}`, yLabel: 'Kilometres north' };
}

/** The objects, routes and zones in a frame of coordinates. */
export function drawMap(layout: Layout, box: Box, colorOf: ColorOf): Child {
  const hasNorth = layout.origin !== undefined;
  const projection = fitBounds(boundsOf(extentOf(layout)), box, { padding: PADDING, yDown: !hasNorth });
  const marks = layout.objects.flatMap((placed) => (placed.at ? [{ placed, at: projection.point(placed.at) }] : []));
  const space = new LabelSpace(box);
  for (const { at } of marks) space.reserveMark(at);
  return [
    axes(projection.x, projection.y, axisLabels(layout)),
    layout.zones.map((placed) => drawZone(placed, projection, colorOf(placed.zone.owner))),
    layout.objects.map((placed) => drawReach(placed, projection, colorOf(placed.object.side))),
    marks.map(({ placed, at }) => {
      const { id = '', side, player } = placed.object;
      const color = colorOf(side);
      return element(
        'g',
        sourceAttributes({ path: ['objects', placed.index] }),
        element('title', {}, id),
        drawLabel(id, at, space, color),
        player && element('circle', { cx: at[0], cy: at[1], r: 12, fill: 'none', stroke: color, 'stroke-width': 1.5 }),
        drawShape(placed, at, color, hasNorth),
      );
    }),
  ];
}
