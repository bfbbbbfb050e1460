import type { Span } from '@fl/core';
import type { Code, Report } from './codes';

/** Reports invalid TOML. Every such error has the same consequence, which is added to its message. */
export function reportError(report: Report, code: Code, where: Span, message: string, hint: string): void {
  report.error(code, where, `${message} The file will not load.`, { hint });
}
