import { formatPath } from '@fl/core';
import type { Sound } from '@fl/core/format';
import { INVALID, REJECTION } from './fields';
import type { Report } from './report';
import type { FixedWing } from './schema';
import { numbersAt, TABLES, type TableShape } from './tables';

const STALL_TOLERANCE_DEG = 2;

function checkRising(model: unknown, { path: table, columns }: TableShape, axis: string, report: Report): void {
  const path = [...table, axis];
  const breakpoints = numbersAt(model, path) ?? [];
  const rises = breakpoints.map((value, at) => value - (breakpoints[at - 1] ?? Number.NEGATIVE_INFINITY));
  // The game treats a repeated breakpoint as a jump. But in a grid, it never reads the values of a repeat at the end.
  const isMisread = (rise: number, at: number) => rise < 0 || (rise === 0 && !!columns && at === rises.length - 1);
  const misread = rises.findIndex(isMisread);
  const repeat = rises.indexOf(0);
  if (misread >= 0) {
    const message = `${formatPath(path)} must be in increasing order, but ${breakpoints[misread]} follows ${breakpoints[misread - 1]}. The game silently reads wrong values from the table.`;
    report.error('flight/breakpoint-order', [...path, misread], message, {
      hint: 'Sort the breakpoints, and move their values with them.',
    });
  } else if (repeat >= 0) {
    const message = `${formatPath(path)} contains ${breakpoints[repeat]} twice, so the values jump at that point.`;
    report.warning('flight/breakpoint-order', [...path, repeat], message, {
      hint: 'Make each breakpoint larger than the one before it.',
    });
  }
}

function checkShape(model: unknown, { path, rows, columns, values }: TableShape, report: Report): void {
  const lengthOf = (key: string) => numbersAt(model, [...path, key])?.length;
  const height = lengthOf(rows);
  const width = columns ? lengthOf(columns) : 1;
  const given = lengthOf(values);
  if (height === undefined || width === undefined || given === undefined || given === height * width) return;
  const need = columns ? `${height * width} (${height} ${rows} x ${width} ${columns})` : `${height}`;
  report.error(
    'flight/table-shape',
    [...path, values],
    `${formatPath([...path, values])} has ${given} numbers, but needs ${need}. ${REJECTION}`,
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
  const message = `alpha_stall_deg is ${stall}, but lift peaks at ${peakAlpha} degrees, so the stall warning and the stall do not agree. ${INVALID}`;
  report.error('flight/stall-angle', ['aero', 'limits', 'alpha_stall_deg'], message, {
    hint: `Set alpha_stall_deg to within ${STALL_TOLERANCE_DEG} degrees of ${peakAlpha}, or change the lift table.`,
    related: [{ where: ['aero', 'cl_table', 'values', peak], message: 'The highest lift is here.' }],
  });
}

export function checkTables(model: Sound<FixedWing>, report: Report): void {
  for (const table of TABLES) {
    checkShape(model, table, report);
    for (const axis of [table.rows, table.columns]) if (axis) checkRising(model, table, axis, report);
  }
  checkStall(model, report);
}
