import { counted, printable } from '@fl/core/internal';
import type { ExpectationResult, TrimResult } from '@fl/flight-model';
import { rounded } from '@fl/flight-model/internal';
import type { Terminal } from './terminal';

const MEANINGS: Record<keyof TrimResult['figures'], string> = {
  stall_speed_1g_mps: 'the lowest speed at which the wing carries the weight',
  min_level_speed_mps: 'the lowest speed that both the wing and the engine allow',
  max_level_mach: 'the top speed in level flight',
  roc_mps: 'the best rate of climb',
  sustained_turn_deg_s: 'the fastest turn that loses no speed',
  instant_turn_deg_s: 'the fastest turn that the wing and structure allow',
  corner_speed_mps: 'the speed of the sustained turn',
  sustained_g: 'the load in the sustained turn',
  specific_range_m_per_kg: 'the longest distance per kg of fuel, at military power or less',
  max_lift_g: 'the highest load that the wing can produce',
  ps_mps: 'the rate of climb that remains at this load',
  thrust_to_weight: 'full thrust divided by weight',
  hover_throttle: 'the share of full thrust needed to hover',
  spare_lift_kg: 'the extra mass that it can carry in a hover',
  hover_ceiling_m: 'the highest altitude for a hover, out of ground effect',
};

/** Pads cells to columns. Those in `numeric` are right-aligned. */
function aligned(table: readonly (readonly string[])[], numeric: readonly number[]): string[] {
  const widths: number[] = [];
  for (const cells of table)
    for (const [column, cell] of cells.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  const pad = (cell: string, column: number) =>
    numeric.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  return table.map((cells) => cells.map(pad).join('  ').trimEnd());
}

/** The margin is what is left of the tolerance, so it is negative for a miss. */
export function printRows(terminal: Terminal, rows: readonly ExpectationResult[]): void {
  const cells = rows.map(({ metric, expected, got, allowed, met, conditions }, index) => {
    const solved = got === undefined ? ['none', ''] : [got, allowed - Math.abs(got - expected)].map(rounded);
    const wanted = [index + 1, printable(metric), `${conditions.altitude_m ?? 0} m`, expected, `±${rounded(allowed)}`];
    return [...wanted, ...solved, met ? 'met' : 'missed'].map(String);
  });
  const heading = ['row', 'metric', 'altitude', 'expected', 'allowed', 'result', 'margin'];
  for (const [index, line] of aligned([heading, ...cells], [0, 2, 3, 4, 5, 6]).entries())
    terminal.print(rows[index - 1]?.met === false ? terminal.colours.red(line) : line);
  terminal.print(`${rows.filter(({ met }) => met).length} of ${counted(rows.length, 'row')} met.`);
  if (rows.some(({ got }) => got === undefined))
    terminal.note('A row has no result when it has an error, or when the model cannot fly level in its conditions.');
}

export function printFigures(terminal: Terminal, name: string, result: TrimResult): void {
  const { altitude_m, total_mass_kg, afterburner, flies, figures } = result;
  const mass = Number(total_mass_kg.toFixed(1));
  terminal.print(`${name} at ${altitude_m} m and ${mass} kg${afterburner ? ', with afterburner' : ''}`);
  const cells = Object.entries(figures).map(([metric, value]) => [
    metric,
    String(rounded(value)),
    MEANINGS[metric as keyof typeof MEANINGS],
  ]);
  for (const line of aligned(cells, [1])) terminal.print(`  ${line}`);
  if (!flies) terminal.print(`It cannot ${cells.length > 0 ? 'hover' : 'fly level'} there.`);
}
