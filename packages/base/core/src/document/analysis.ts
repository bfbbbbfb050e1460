import type { PlainDiagnostic } from '../diagnostics/plain-diagnostics';
import type { Span } from '../text/span';
import type { DocumentSymbol } from './document';
import type { SymbolPlan } from './subject';

/** A symbol as JSON. Its range is slow to compute and seldom needed, so it is left out. */
export type PlainSymbol = Omit<DocumentSymbol, 'range'>;

/**
 * What was found in one file alone, as JSON, so that it can be stored or sent to another thread. It follows from the
 * file's bytes, path, format and limits. A part that nothing asked for is missing.
 */
export interface Analysis {
  diagnostics?: readonly PlainDiagnostic[] | undefined;
  symbols?: readonly PlainSymbol[] | undefined;
  unread?: readonly Span[] | undefined;
  isMisread?: boolean | undefined;
}

export function toPlainSymbols(plans: readonly SymbolPlan[]): PlainSymbol[] {
  return plans.map((plan) => {
    if (!('range' in plan)) return plan;
    const { range: _, ...plain } = plan;
    return plain;
  });
}
