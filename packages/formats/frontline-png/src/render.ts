import type { Document } from '@fl/core';
import { type Bounds, longitudeSpan } from '@fl/fighters-common/sphere';
import { encodePng, type PngImage, samplesOf } from '@fl/png';
import { colors, type LegendEntry, mixColors, rasterMap, type Source } from '@fl/svg';
import { type Control, controlOf, FULL_STRENGTH } from './control';
import { greysOf } from './greys';
import { areasOf, pixelSize, type ResolvedFrontline, tally } from './grid';

/** Information about a raster that comes from its campaign and theater. */
export interface FrontlineSetting {
  /** The theater's bounds. Without them, the picture uses columns and rows as coordinates. */
  bounds?: Bounds | undefined;
  /** The campaign's two sides, in its order. */
  sides?: readonly (string | undefined)[] | undefined;
  /** The theater's name. */
  theater?: string | undefined;
  /** Where the campaign lists the theater. */
  source?: Source | undefined;
}

const SIDE_COLORS = [colors.blue, colors.vermilion] as const;
const FAINTEST = 0.25;

/** As `#rrggbb`. */
export function colorOf(control: Control): string {
  if (control.state !== 'held') return control.state === 'contested' ? colors.yellow : colors.paper;
  return mixColors(
    colors.paper,
    SIDE_COLORS[control.side],
    FAINTEST + ((1 - FAINTEST) * control.strength) / FULL_STRENGTH,
  );
}

function colored({ cols, rows, pixels }: ResolvedFrontline): Uint8Array {
  const palette = Array.from({ length: 256 }, (_, grey) => Number.parseInt(colorOf(controlOf(grey)).slice(1), 16));
  const samples = new Uint8Array(3 * pixels.length).map(
    (_, at) => (palette[pixels[Math.floor(at / 3)] ?? 0] ?? 0) >> (16 - 8 * (at % 3)),
  );
  return encodePng({ width: cols, height: rows, colorType: 'rgb', samples });
}

function legendOf(frontline: ResolvedFrontline, { bounds, sides }: FrontlineSetting): LegendEntry[] {
  const areas = bounds ? areasOf(frontline, bounds) : tally(frontline);
  const total = areas.sides[0] + areas.sides[1] + areas.contested + areas.unclaimed;
  const entry = (name: string, area: number, color: string): LegendEntry => ({
    label: `${name}: ${Math.round(area).toLocaleString('en')} ${bounds ? 'km²' : 'px'} (${Math.round((100 * area) / total)}%)`,
    color,
  });
  return [
    entry(sides?.[0] ?? 'side A', areas.sides[0], SIDE_COLORS[0]),
    entry(sides?.[1] ?? 'side B', areas.sides[1], SIDE_COLORS[1]),
    entry('contested', areas.contested, colorOf({ state: 'contested' })),
    entry('unclaimed', areas.unclaimed, colorOf({ state: 'unclaimed' })),
  ];
}

/** An SVG map in the two sides' colours, with coordinates and each side's area. */
export function renderFrontline(document: Document<PngImage>, setting: FrontlineSetting = {}): string {
  const { bounds, theater } = setting;
  const title = [document.path.split(/[\\/]/).at(-1) || 'Frontline', theater].filter(Boolean).join(' · ');
  const image = document.value as PngImage;
  const pixels = samplesOf(document) && greysOf(image).pixels;
  if (!pixels) {
    const subtitle = 'The pixels cannot be read as greys. Run fl check on the file.';
    return rasterMap({
      title,
      subtitle,
      image: undefined,
      unit: 'pixels',
      bounds: { minX: 0, minY: 0, maxX: 1, maxY: 1 },
      legend: [],
    });
  }
  const frontline = { cols: image.width, rows: image.height, pixels };
  const size = bounds && pixelSize(frontline, bounds);
  const each = size ? ` of ${size.eastWest.toFixed(1)} × ${size.northSouth.toFixed(1)} km` : '';
  return rasterMap({
    title,
    subtitle: `${frontline.cols} × ${frontline.rows} pixels${each}. Paler ground is more weakly held.`,
    image: colored(frontline),
    unit: bounds ? 'degrees' : 'pixels',
    bounds: bounds
      ? {
          minX: bounds.min_lon,
          maxX: bounds.min_lon + longitudeSpan(bounds),
          minY: bounds.min_lat,
          maxY: bounds.max_lat,
        }
      : { minX: 0, maxX: frontline.cols, minY: 0, maxY: frontline.rows },
    legend: legendOf(frontline, setting),
    source: setting.source,
  });
}
