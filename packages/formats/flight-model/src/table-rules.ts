import { formatPath, type Path } from '@fl/core';
import type { Sound } from '@fl/core/format';
import type { Report } from './report';
import { type FixedWing, REJECTION } from './schema';
import { numbersAt, TABLES, type TableShape } from './tables';

const STALL_TOLERANCE_DEG = 2;

function checkRising(model: unknown, path: Path, report: Report): void {
  const breakpoints = numbersAt(model, path) ?? [];
  const index = breakpoints.findIndex((value, at) => at > 0 && value <= (breakpoints[at - 1] ?? value));
  if (index < 0) return;
  const message = `${formatPath(path)} must rise, but ${breakpoints[index]} follows ${breakpoints[index - 1]}. The game reads wrong values from the table without a word.`;
  report.error('flight/breakpoint-order', [...path, index], message, {
    hint: 'Sort the breakpoints, and move their values with them.',
  });
}

function checkShape(model: unknown, { path, rows, columns, values }: TableShape, report: Report): void {
  const lengthOf = (key: string) => numbersAt(model, [...path, key])?.length;
  const [height, width, given] = [lengthOf(rows), columns ? lengthOf(columns) : 1, lengthOf(values)];
  if (height === undefined || width === undefined || given === undefined || given === height * width) return;
  const need = columns ? `${height} ${rows} x ${width} ${columns} need ${height * width}` : `${rows} has ${height}`;
  report.error(
    'flight/table-shape',
    [...path, values],
    `${formatPath([...path, values])} has ${given} numbers, and ${need}. ${REJECTION}`,
    {
      hint: columns
        ? `Write one row for each ${rows}, with one number for each ${columns}.`
        : `Write one number for each ${rows}.`,
    },
  );
}

function checkStall({ aero }: Sound<FixedWing>, report: Report): void {
  const { alpha, mach, values } = aero?.cl_table ?? {};
  const stall = aero?.limits?.alpha_stall_deg;
  if (!alpha || !mach || values?.length !== alpha.length * mach.length || stall === undefined) return;
  const peak = values.reduce((best, value, index) => (value > (values[best] ?? value) ? index : best), 0);
  const peakAlpha = alpha[Math.floor(peak / mach.length)] ?? stall;
  if (Math.abs(peakAlpha - stall) <= STALL_TOLERANCE_DEG + 1e-9) return;
  const message = `alpha_stall_deg is ${stall}, but lift peaks at ${peakAlpha} degrees, so the stall warning and the stall do not agree.`;
  report.error('flight/stall-angle', ['aero', 'limits', 'alpha_stall_deg'], message, {
    hint: `Bring the two within ${STALL_TOLERANCE_DEG} degrees.`,
    related: [{ where: ['aero', 'cl_table', 'values', peak], message: 'The greatest lift.' }],
  });
}

export function checkTables(model: Sound<FixedWing>, report: Report): void {
  for (const table of TABLES) {
    checkShape(model, table, report);
    for (const axis of [table.rows, table.columns]) if (axis) checkRising(model, [...table.path, axis], report);
  }
  checkStall(model, report);
}
