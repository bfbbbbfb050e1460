/** From one number to another, in either direction. */
export type Range = readonly [from: number, to: number];

/** Maps values to pixels. */
export interface Scale {
  (value: number): number;
  readonly domain: Range;
  readonly range: Range;
  /** About `count` round values inside the domain, ascending. */
  ticks(count?: number): number[];
}

/** 1, 2 or 5 times a power of ten. */
function niceStep(span: number, count: number): number {
  const rough = span / Math.max(1, count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const ratio = rough / power;
  if (ratio > 7) return power * 10;
  if (ratio > 3.2) return power * 5;
  return ratio > 1.4 ? power * 2 : power;
}

/** A multiple of the step, without float noise. */
function multiple(index: number, step: number): number {
  return Number((index * step).toPrecision(15)) + 0;
}

function ticksOf([from, to]: Range, count: number): number[] {
  const low = Math.min(from, to);
  const high = Math.max(from, to);
  const step = niceStep(high - low, count);
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  if (!Number.isFinite(length) || !Number.isFinite(step)) return Number.isFinite(low) ? [low] : [];
  return [...new Set(Array.from({ length }, (_, index) => multiple(first + index, step)))].filter(Number.isFinite);
}

/** The least range between round values that holds all the finite values. It is never a single point. */
export function niceDomain(values: Iterable<number>, count = 5): Range {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (const value of values) {
    if (!Number.isFinite(value)) continue;
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  if (low > high) return [0, 1];
  const margin = low === high ? Math.abs(low) / 10 || 1 : 0;
  const step = niceStep(high - low + 2 * margin, count);
  const from = multiple(Math.floor((low - margin) / step + 1e-9), step);
  const to = multiple(Math.ceil((high + margin) / step - 1e-9), step);
  return Number.isFinite(to - from) && from < to ? [from, to] : [low, high];
}

/** A straight-line map from `domain` to `range`. A domain of one point maps to the middle. */
export function linearScale(domain: Range, range: Range): Scale {
  const span = domain[1] - domain[0];
  const map = (value: number) => range[0] + (range[1] - range[0]) * (span === 0 ? 0.5 : (value - domain[0]) / span);
  return Object.assign(map, { domain, range, ticks: (count = 5) => ticksOf(domain, count) });
}
