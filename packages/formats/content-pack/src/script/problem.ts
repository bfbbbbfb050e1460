import type { Edit, Span } from '@fl/core';
import type { Details, Reporter } from '@fl/core/format';
import type { Code } from '../codes';

/** A problem in a script, before it is known whether and how severely it is reported. */
export interface Problem extends Pick<Details, 'hint' | 'suggestion' | 'related'> {
  code: Code | 'text/lookalike';
  fix?: { title: string; safe: boolean; edits: readonly Edit[] };
  span: Span;
  message: string;
}

export function reportProblem<V>(
  report: Reporter<Code, V>['error'],
  { code, span, message, ...details }: Problem,
): void {
  report(code, span, message, details);
}
