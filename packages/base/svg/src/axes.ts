import { element, type Markup } from './markup';
import { colors } from './palette';
import type { Scale } from './scale';
import { pathData, rect } from './shapes';
import { text, textWidth } from './text';

/** Options of `axes`. */
export interface AxesOptions {
  xLabel?: string | undefined;
  yLabel?: string | undefined;
  /** Formats a tick's value, for degrees or units. */
  formatX?: ((value: number) => string) | undefined;
  formatY?: ((value: number) => string) | undefined;
  /** Lines across the frame at each tick. On by default. */
  grid?: boolean | undefined;
}

const TICK = 4;
const TICK_FONT = { 'font-size': 10, fill: colors.muted };

function formatTick(value: number): string {
  const size = Math.abs(value);
  return size >= 1e7 || (size < 1e-4 && size > 0) ? value.toExponential() : String(value);
}

/** A frame around two scales' ranges, with ticks and labels outside it. Leave 60 pixels on the left and 40 below. */
export function axes(x: Scale, y: Scale, options: AxesOptions = {}): Markup {
  const { xLabel, yLabel, formatX = formatTick, formatY = formatTick, grid = true } = options;
  const left = Math.min(...x.range);
  const right = Math.max(...x.range);
  const top = Math.min(...y.range);
  const bottom = Math.max(...y.range);
  const xTicks = x.ticks(Math.max(2, (right - left) / 70));
  const yTicks = y.ticks(Math.max(2, (bottom - top) / 45));
  const segment = (x1: number, y1: number, x2: number, y2: number) =>
    pathData([
      [x1, y1],
      [x2, y2],
    ]);
  const rules = (upTo: number, acrossTo: number, stroke: string) => {
    const upright = xTicks.map((tick) => segment(x(tick), bottom, x(tick), upTo));
    const level = yTicks.map((tick) => segment(left, y(tick), acrossTo, y(tick)));
    return element('path', { d: [...upright, ...level].join(''), stroke, fill: 'none' });
  };
  const widestTick = Math.max(0, ...yTicks.map((tick) => textWidth(formatY(tick), TICK_FONT['font-size'])));
  const turned = { 'text-anchor': 'middle', transform: 'rotate(-90)' };
  return element(
    'g',
    {},
    grid && rules(top, right, colors.grid),
    rules(bottom + TICK, left - TICK, colors.muted),
    rect({ x: left, y: top, width: right - left, height: bottom - top }, { fill: 'none', stroke: colors.muted }),
    xTicks.map((tick) => text(x(tick), bottom + 16, formatX(tick), { ...TICK_FONT, 'text-anchor': 'middle' })),
    yTicks.map((tick) => text(left - 7, y(tick) + 3.5, formatY(tick), { ...TICK_FONT, 'text-anchor': 'end' })),
    xLabel && text((left + right) / 2, bottom + 33, xLabel, { 'text-anchor': 'middle' }),
    yLabel && text(-(top + bottom) / 2, left - widestTick - 14, yLabel, turned),
  );
}
