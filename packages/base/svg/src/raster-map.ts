import { axes } from './axes';
import type { Bounds } from './geometry';
import { type LegendEntry, legend, legendSize } from './legend';
import { element } from './markup';
import { colors } from './palette';
import { picture } from './picture';
import { linearScale } from './scale';
import { pngImage, rect } from './shapes';
import { type Source, sourceAttributes } from './source';
import { shorten, text } from './text';

/** What `rasterMap` draws. */
export interface RasterMap {
  title: string;
  subtitle: string;
  /** A PNG file. Without one, the frame is empty. */
  image: Uint8Array | undefined;
  smooth?: boolean | undefined;
  /** In `degrees`, x is longitude and may run past 180. In `pixels`, y grows downward. */
  unit: 'degrees' | 'pixels';
  bounds: Bounds;
  legend: readonly LegendEntry[];
  /** What a click on the image leads to. */
  source?: Source | undefined;
}

const MARGIN = { top: 56, right: 28, bottom: 32, left: 72 };
const LONGEST_SIDE = 720;
const SHORTEST_SIDE = 90;
const NARROWEST_TEXT = 520;

function compass(degrees: number, positive: string, negative: string): string {
  const size = Number(Math.abs(degrees).toFixed(7));
  if (size === 0 || size === 180) return `${size}°`;
  return `${size}°${degrees > 0 ? positive : negative}`;
}

const whole = (value: number): string => (Number.isInteger(value) ? String(value) : '');

const TICKS = {
  degrees: {
    formatX: (lon: number) => compass(lon - 360 * Math.round(lon / 360), 'E', 'W'),
    formatY: (lat: number) => compass(lat, 'N', 'S'),
  },
  pixels: { formatX: whole, formatY: whole },
};

/** A whole picture: an image in a frame of coordinates, true to shape in its middle, with a title and a legend. */
export function rasterMap(map: RasterMap): string {
  const { minX, minY, maxX, maxY } = map.bounds;
  const narrowing = map.unit === 'degrees' ? Math.cos(((minY + maxY) / 2) * (Math.PI / 180)) : 1;
  const aspect = ((maxX - minX) * narrowing) / (maxY - minY) || 1;
  const side = (share: number) => Math.max(SHORTEST_SIDE, Math.round(LONGEST_SIDE * Math.min(1, share)));
  const box = { x: MARGIN.left, y: MARGIN.top, width: side(aspect), height: side(1 / aspect) };
  const bottom = box.y + box.height;
  const x = linearScale([minX, maxX], [box.x, box.x + box.width]);
  const y = linearScale([minY, maxY], map.unit === 'degrees' ? [bottom, box.y] : [box.y, bottom]);

  const room = Math.max(box.width, NARROWEST_TEXT);
  const entries = map.legend.map((entry) => ({ ...entry, label: shorten(entry.label, room - 24) }));
  const height = bottom + MARGIN.bottom + legendSize(entries, room).height + 12;
  return picture(
    { width: box.x + room + MARGIN.right, height, title: map.title },
    text(box.x, 24, shorten(map.title, room, 17), { 'font-size': 16, 'font-weight': 'bold' }),
    text(box.x, 43, shorten(map.subtitle, room), { fill: colors.muted }),
    rect(box, { fill: colors.grid }),
    map.image && element('g', sourceAttributes(map.source), pngImage(map.image, box, { smooth: map.smooth ?? false })),
    axes(x, y, { ...TICKS[map.unit], grid: false }),
    legend(entries, { x: box.x, y: bottom + MARGIN.bottom, width: room }),
  );
}
