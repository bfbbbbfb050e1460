import { type AxesOptions, axes } from './axes';
import type { Box, Point } from './geometry';
import { DASHES, type LegendEntry, legend, legendSize } from './legend';
import { type Child, element, type Markup } from './markup';
import { seriesColor } from './palette';
import { linearScale, niceDomain, type Range, type Scale } from './scale';
import { pathData, rect } from './shapes';
import { type Source, sourceAttributes } from './source';
import { shorten, text } from './text';

/** One line of a plot. */
export interface Series {
  points: readonly Point[];
  /** Without one, it is left out of the legend. */
  label?: string | undefined;
  /** The palette's next by default. */
  color?: string | undefined;
  dashed?: boolean | undefined;
  /** A dot at each point. A lone point always has one. */
  dots?: boolean | undefined;
}

/** What `linePlot` draws. */
export interface LinePlot extends AxesOptions {
  title: string;
  series: readonly Series[];
  /** By default, round values that include all the points. */
  xDomain?: Range | undefined;
  yDomain?: Range | undefined;
  /** What a click on the panel leads to. */
  source?: Source | undefined;
  /** More to draw over the lines, such as a limit or a marked point. */
  overlay?: ((x: Scale, y: Scale) => Child) | undefined;
}

const MARGIN = { top: 28, right: 18, bottom: 42, left: 64 };

function line({ points, dashed, dots }: Series, color: string, x: Scale, y: Scale): Child {
  const placed = points.map((point): Point => [x(point[0]), y(point[1])]);
  const dotted = dots || points.length === 1 ? placed.filter((point) => point.every(Number.isFinite)) : [];
  const stroke = {
    stroke: color,
    'stroke-width': 1.75,
    'stroke-linejoin': 'round',
    'stroke-dasharray': dashed && DASHES,
  };
  return [
    element('path', { d: pathData(placed), fill: 'none', ...stroke }),
    dotted.map(([cx, cy]) => element('circle', { cx, cy, r: 2.5, fill: color })),
  ];
}

/**
 * A panel with a title, axes, lines and a legend, all inside `box`.
 *
 * @example
 * ```js
 * import { linePlot, picture } from '@fl/svg';
 *
 * const size = { width: 480, height: 320 };
 * const plot = linePlot({ x: 0, y: 0, ...size }, { title: 'Thrust', series: [{ points: [[0, 76], [0.9, 88]] }] });
 * console.log(picture({ ...size, title: 'Engine' }, plot).includes('Thrust'));
 * // → true
 * ```
 */
export function linePlot(box: Box, plot: LinePlot): Markup {
  const colorOf = (series: Series, index: number) => series.color ?? seriesColor(index);
  const left = box.x + MARGIN.left;
  const top = box.y + MARGIN.top;
  const width = Math.max(1, box.width - MARGIN.left - MARGIN.right);
  const entries = plot.series.flatMap((series, index): LegendEntry[] => {
    const mark = series.dashed ? 'dashed' : 'line';
    return series.label ? [{ label: shorten(series.label, width - 24), color: colorOf(series, index), mark }] : [];
  });
  const height = Math.max(1, box.height - MARGIN.top - MARGIN.bottom - legendSize(entries, width).height);
  const points = plot.series.flatMap((series) => series.points);
  const x = linearScale(plot.xDomain ?? niceDomain(points.map((point) => point[0])), [left, left + width]);
  const y = linearScale(plot.yDomain ?? niceDomain(points.map((point) => point[1])), [top + height, top]);
  // An inner viewport clips to itself, and needs no id that two panels might share.
  const clip = { x: left - 3, y: top - 3, width: width + 6, height: height + 6 };
  return element(
    'g',
    sourceAttributes(plot.source),
    plot.source && rect(box, { fill: 'none', 'pointer-events': 'all' }),
    text(left, top - 10, shorten(plot.title, width, 14), { 'font-size': 13, 'font-weight': 'bold' }),
    axes(x, y, plot),
    element(
      'svg',
      { ...clip, viewBox: Object.values(clip).join(' ') },
      plot.series.map((series, index) => line(series, colorOf(series, index), x, y)),
    ),
    plot.overlay?.(x, y),
    legend(entries, { x: left, y: top + height + MARGIN.bottom - 2, width }),
  );
}
