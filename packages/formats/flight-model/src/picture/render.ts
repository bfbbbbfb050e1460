import type { RenderOptions } from '@fl/core';
import type { Sound, Subject } from '@fl/core/format';
import {
  colors,
  element,
  type LinePlot,
  legend,
  linePlot,
  mixColors,
  type Point,
  picture,
  type Series,
  shorten,
  text,
} from '@fl/svg';
import { rotorForces } from '../hover';
import { type Ballistic, classOf, type FixedWing, type FlightModel, type VehicleClass, type Vessel } from '../schema';
import { expectationsBeside } from '../trim/files';
import { aeroplaneIn } from '../trim/inputs';
import { solveRows } from '../trim/rows';
import { envelopePanel } from './envelope';
import { MARKS_CAPTION, MARKS_LEGEND } from './marks';
import { turnPanels } from './turns';

type Numbers = readonly number[] | undefined;

const PANEL = { width: 480, height: 360 };
const HEADING = 44;
const KEY_HEIGHT = 22;
/** More lines than this are unreadable, so a larger table shows only some columns, evenly spaced. */
const MOST_LINES = 12;
const ALPHA = 'Angle of attack (degrees)';

/** One line for each column of a table, shading from the first to the last. Nothing for one of the wrong shape. */
function columnLines(rows: Numbers, columns: Numbers, values: Numbers, label: (column: number) => string): Series[] {
  if (!rows || !columns || values?.length !== rows.length * columns.length) return [];
  const count = Math.min(columns.length, MOST_LINES);
  return Array.from({ length: count }, (_, line) => {
    const share = line / Math.max(1, count - 1);
    const column = Math.round(share * (columns.length - 1));
    return {
      label: label(columns[column] ?? 0),
      color:
        share < 0.5
          ? mixColors(colors.blue, colors.green, share * 2)
          : mixColors(colors.orange, colors.vermilion, share * 2 - 1),
      points: rows.map((x, row): Point => [x, values[row * columns.length + column] ?? 0]),
      dots: true,
    };
  });
}

function curve(from: number, to: number, y: (x: number) => number): Point[] {
  return Array.from({ length: 41 }, (_, step) => from + ((to - from) * step) / 40).map((x) => [x, y(x)]);
}

function fixedWingPanels({ aero = {}, engine = {} }: Sound<FixedWing>): LinePlot[] {
  const byMach = (table = aero.cl_table, values = table?.values) =>
    columnLines(table?.alpha, table?.mach, values, (mach) => `Mach ${mach}`);
  const { cd0, k } = aero.drag_polar ?? {};
  const polar =
    cd0 !== undefined && k !== undefined ? aero.cl_table?.values?.map((lift) => cd0 + k * lift ** 2) : undefined;
  const polarLines = polar ? byMach(aero.cl_table, polar) : [];
  const stall = aero.limits?.alpha_stall_deg;
  const markStall: LinePlot['overlay'] = (x, y) =>
    stall !== undefined && stall >= x.domain[0] && stall <= x.domain[1]
      ? [
          element('line', {
            x1: x(stall),
            x2: x(stall),
            y1: y.range[0],
            y2: y.range[1],
            stroke: colors.muted,
            'stroke-dasharray': '3 3',
          }),
          text(x(stall) - 4, y.range[0] - 6, 'stall', { fill: colors.muted, 'text-anchor': 'end' }),
        ]
      : undefined;
  const deck = (title: string, key: 'mil_thrust' | 'ab_thrust' | 'idle_thrust'): LinePlot => {
    const { mach, alt_km, values } = engine[key] ?? {};
    const series = columnLines(mach, alt_km, values, (altitude) => `${altitude} km`);
    return { title, xLabel: 'Mach', yLabel: 'Thrust (kN)', series, source: { path: ['engine', key] } };
  };
  return [
    {
      title: 'Lift',
      xLabel: ALPHA,
      yLabel: 'CL',
      series: byMach(),
      overlay: markStall,
      source: { path: ['aero', 'cl_table'] },
    },
    {
      title: aero.cd_table ? 'Drag' : 'Drag, as cd0 + k · CL²',
      xLabel: ALPHA,
      yLabel: 'CD',
      source: { path: ['aero', aero.cd_table ? 'cd_table' : 'drag_polar'] },
      series: aero.cd_table ? byMach(aero.cd_table) : polarLines,
    },
    deck('Military thrust', 'mil_thrust'),
    deck('Afterburner thrust', 'ab_thrust'),
    deck('Idle thrust', 'idle_thrust'),
    {
      title: 'Wave drag',
      xLabel: 'Mach',
      yLabel: 'Added CD',
      source: { path: ['aero', 'cd_wave'] },
      series: columnLines(aero.cd_wave?.mach, [0], aero.cd_wave?.values, () => ''),
    },
  ];
}

function rotorPanels(model: unknown, table: 'multirotor' | 'helicopter'): LinePlot[] {
  const forces = rotorForces(model);
  if (!forces) return [];
  const series = [
    { label: 'Rotor thrust', points: curve(0, 1, (throttle) => throttle * forces.thrust) },
    { label: 'Weight with full fuel', dashed: true, points: curve(0, 1, () => forces.weight) },
  ];
  return [{ title: 'Hover at sea level', xLabel: 'Throttle', yLabel: 'Force (N)', series, source: { path: [table] } }];
}

function ballisticPanels({ engine }: Sound<Ballistic>): LinePlot[] {
  const { thrust_n: thrust, burn_time_s: burn } = engine?.boost ?? {};
  if (!thrust || !burn) return [];
  const points: Point[] = [
    [0, thrust / 1000],
    [burn, thrust / 1000],
    [burn, 0],
    [burn * 1.25, 0],
  ];
  return [
    {
      title: 'Boost',
      xLabel: 'Time (s)',
      yLabel: 'Thrust (kN)',
      series: [{ points }],
      source: { path: ['engine', 'boost'] },
    },
  ];
}

function vesselPanels({ vessel }: Sound<Vessel>): LinePlot[] {
  const { max_thrust_n: thrust, max_speed_mps: top } = vessel ?? {};
  if (!thrust || !top) return [];
  const series = [
    { label: 'Water drag', points: curve(0, top, (speed) => (thrust / 1000) * (speed / top) ** 2) },
    { label: 'Full ahead', dashed: true, points: curve(0, top, () => thrust / 1000) },
  ];
  return [
    { title: 'Thrust and drag', xLabel: 'Speed (m/s)', yLabel: 'Force (kN)', series, source: { path: ['vessel'] } },
  ];
}

const PANELS: Record<VehicleClass, (model: never) => LinePlot[]> = {
  'fixed-wing': fixedWingPanels,
  ballistic: ballisticPanels,
  multirotor: (model) => rotorPanels(model, 'multirotor'),
  helicopter: (model) => rotorPanels(model, 'helicopter'),
  vessel: vesselPanels,
};

/** Plots the model's performance, then its lift, drag and thrust, with two panels per row. */
export function render({ value, document }: Subject<FlightModel>, { project }: RenderOptions = {}): string {
  const aeroplane = aeroplaneIn(document);
  const expectations = aeroplane && project && expectationsBeside(document.path, project);
  const rows = expectations ? solveRows(document, expectations).filter(({ hasError }) => !hasError) : [];
  const performance = aeroplane ? [envelopePanel(aeroplane, rows), ...turnPanels(aeroplane, rows)] : [];
  const tables = PANELS[classOf(document.value)](value as never).filter(({ series }) => series.length > 0);
  const panels = [...performance, ...tables];
  const title = value.aircraft?.name || 'Flight model';
  const width = PANEL.width * (panels.length > 1 ? 2 : 1);
  const top = HEADING + (rows.length > 0 ? KEY_HEIGHT : 0);
  const boxOf = (index: number) => ({
    x: (index % 2) * PANEL.width,
    y: top + (index >> 1) * PANEL.height,
    ...PANEL,
    height: PANEL.height - 12,
  });
  return picture(
    { title, width, height: top + (Math.ceil(panels.length / 2) * PANEL.height || HEADING) },
    text(16, 28, shorten(title, width - 32, 19), { 'font-size': 18, 'font-weight': 'bold' }),
    rows.length > 0
      ? [
          legend(MARKS_LEGEND, { x: 14, y: HEADING - 4, width }),
          text(220, HEADING + 9, MARKS_CAPTION, { fill: colors.muted }),
        ]
      : undefined,
    panels.map((panel, index) => linePlot(boxOf(index), panel)),
    panels.length === 0
      ? text(16, HEADING + 16, 'There is no valid table to plot. Run fl check on the file.', { fill: colors.muted })
      : undefined,
  );
}
