import { formatPath, type Path } from '@fl/core';
import type { Sound } from '@fl/core/format';
import type { Report } from './report';
import type { FixedWing } from './schema';

type Band = readonly [low: number, high: number];
type Bands = Record<'mass' | 'area' | 'span' | 'loading' | 'aspect', Band>;

const FIGHTER: Bands = { mass: [3000, 40_000], area: [12, 90], span: [6, 24], loading: [120, 600], aspect: [1.5, 5] };
const TRAINER: Bands = { ...FIGHTER, loading: [100, 400], aspect: [2.5, 6] };
const HEAVY: Bands = {
  mass: [20_000, 450_000],
  area: [60, 700],
  span: [25, 80],
  loading: [150, 1000],
  aspect: [5, 12],
};

const BANDS: Record<FixedWing['aircraft']['type'], Bands | undefined> = {
  fighter: FIGHTER,
  interceptor: FIGHTER,
  attacker: FIGHTER,
  trainer: TRAINER,
  bomber: HEAVY,
  transport: HEAVY,
  tanker: HEAVY,
  awacs: HEAVY,
  ew: HEAVY,
  maritime_patrol: HEAVY,
  recon: undefined,
};

export function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

/** Warns about a number outside its usual range, and returns whether it did. `what` names a calculated number. */
export function checkBand(
  report: Report,
  path: Path,
  value: number | undefined,
  [low, high]: Band,
  { what, scope = '', hint }: { what?: string; scope?: string; hint: string },
): boolean {
  if (value === undefined || (value >= low && value <= high)) return false;
  const message = `${what ?? formatPath(path)} is ${what ? rounded(value) : value}, which is unrealistic. The usual range${scope} is ${low} to ${high}.`;
  report.warning('flight/implausible', path, message, { hint });
  return true;
}

export function noteNoBands(type: string, report: Report): void {
  report.info(
    'flight/no-bands',
    ['aircraft', 'type'],
    `A ${type} model has no usual mass or size, so fl cannot detect a wrong unit in these values.`,
    { hint: 'Check that masses are in kilograms and lengths in metres. If they are, no change is needed.' },
  );
}

/** Catches pounds and feet written where kilograms and metres belong. */
export function checkProportions({ aircraft, flight_model: body = {} }: Sound<FixedWing>, report: Report): void {
  if (!aircraft?.type) return;
  const bands = BANDS[aircraft.type];
  if (!bands) {
    noteNoBands(aircraft.type, report);
    return;
  }
  const scope = ` for type "${aircraft.type}"`;
  // A value outside its range would also put the ratios outside theirs. Report that mistake only once.
  const plausible = (key: 'mass_kg' | 'wing_area_m2' | 'wingspan_m', band: Band, unit: string) =>
    checkBand(report, ['flight_model', key], body[key], band, { scope, hint: `Check that it is in ${unit}.` })
      ? undefined
      : body[key];
  const mass = plausible('mass_kg', bands.mass, 'kilograms');
  const area = plausible('wing_area_m2', bands.area, 'square metres');
  const span = plausible('wingspan_m', bands.span, 'metres');
  if (!area) return;
  checkBand(report, ['flight_model', 'mass_kg'], mass && mass / area, bands.loading, {
    what: 'The wing loading in kg/m2',
    scope,
    hint: 'Check mass_kg and wing_area_m2. The wing loading is mass_kg / wing_area_m2.',
  });
  checkBand(report, ['flight_model', 'wingspan_m'], span && span ** 2 / area, bands.aspect, {
    what: 'The aspect ratio',
    scope,
    hint: 'Check wingspan_m and wing_area_m2. The aspect ratio is wingspan_m squared / wing_area_m2.',
  });
}
