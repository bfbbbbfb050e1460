import type { Severity, Span } from '@fl/core';
import type { Details, Reporter, Spot, Syntax } from '@fl/core/format';
import type { LineReading } from '@fl/tfem/internal';

/** What the reader of keyword lines found wrong at one place. */
export interface LineFault {
  severity: Severity;
  code: string;
  where: Span;
  message: string;
  details?: Details | undefined;
}

/** Gives the faults to report in place of those found, which are in file order. */
export type Reword = (faults: LineFault[], reading: LineReading, text: string) => LineFault[];

/** A syntax of keyword lines for a file in which what a bad line leads to depends on where it stands. */
export function reworded(syntax: Syntax<string, LineReading>, reword: Reword): Syntax<string, LineReading> {
  return {
    ...syntax,
    read(text, context) {
      const faults: LineFault[] = [];
      const keep =
        (severity: Severity): Reporter<string>[Severity] =>
        (code, where, message, details) => {
          const { start = 0, end = start } = where as Spot;
          faults.push({ severity, code, where: { start, end }, message, details });
        };
      const report = { error: keep('error'), warning: keep('warning'), info: keep('info') };
      const reading = syntax.read(text, { ...context, report });
      faults.sort((a, b) => a.where.start - b.where.start);
      const judged = reading && faults.length > 0 ? reword(faults, reading, text) : faults;
      for (const { severity, code, where, message, details } of judged)
        (context.report as Reporter<string>)[severity](code, where, message, details);
      return reading;
    },
  };
}
