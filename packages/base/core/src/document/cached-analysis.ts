// Turns a document's results into plain data and back. It is apart from the document, so that a program that has no
// cache and no threads does not bundle it.
import type { Diagnostic } from '../diagnostics/diagnostic';
import { fromPlainDiagnostics, toPlainDiagnostics } from '../diagnostics/plain-diagnostics';
import type { Span } from '../text/span';
import { type Analysis, toPlainSymbols } from './analysis';
import type { SymbolPlan } from './subject';

/** The results that a document has computed itself. Each is `undefined` until something asks for it. */
export interface ComputedResults {
  diagnostics: readonly Diagnostic[] | undefined;
  symbols: readonly SymbolPlan[] | undefined;
  unread: readonly Span[] | undefined;
  isMisread: boolean | undefined;
}

/**
 * The results that a document can give without parsing. They come from the cache, from another thread, or from a parse
 * that the document has since released.
 */
export interface CachedResults extends Analysis {
  /** The cached diagnostics. The edits of their fixes are not cached, so those come from `compute`. */
  restoreDiagnostics?(compute: () => readonly Diagnostic[]): readonly Diagnostic[];
}

export function fromAnalysis(analysis: Analysis): CachedResults {
  const { diagnostics } = analysis;
  if (!diagnostics) return analysis;
  return { ...analysis, restoreDiagnostics: (compute) => fromPlainDiagnostics(diagnostics, compute) };
}

/** All that is known so far, as JSON: the cached results, and the computed ones where none are cached. */
export function toAnalysis(cached: CachedResults, computed: ComputedResults): Analysis {
  return {
    diagnostics: cached.diagnostics ?? (computed.diagnostics && toPlainDiagnostics(computed.diagnostics)),
    symbols: cached.symbols ?? (computed.symbols && toPlainSymbols(computed.symbols)),
    unread: cached.unread ?? computed.unread,
    isMisread: cached.isMisread ?? computed.isMisread,
  };
}
