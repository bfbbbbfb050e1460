import type { Diagnostic } from '../diagnostics/diagnostic';
import { fromPlainDiagnostics, toPlainDiagnostics } from '../diagnostics/plain-diagnostics';
import type { Span } from '../text/span';
import { type Analysis, type PlainSymbol, toPlainSymbols } from './analysis';
import type { SymbolPlan } from './subject';

/** The results that a document has computed itself. Each is `undefined` until something asks for it. */
export interface Computed {
  diagnostics: readonly Diagnostic[] | undefined;
  symbols: readonly SymbolPlan[] | undefined;
  unread: readonly Span[] | undefined;
  isMisread: boolean | undefined;
}

/**
 * The results that a document can give without parsing. They come from the cache, from another thread, or from a parse
 * that the document has since released.
 */
export class CachedAnalysis {
  #analysis: Analysis = {};
  #diagnostics: readonly Diagnostic[] | undefined;

  add(analysis: Analysis): void {
    this.#analysis = { ...this.#analysis, ...analysis };
  }

  get symbols(): readonly PlainSymbol[] | undefined {
    return this.#analysis.symbols;
  }

  get unread(): readonly Span[] | undefined {
    return this.#analysis.unread;
  }

  get isMisread(): boolean | undefined {
    return this.#analysis.isMisread;
  }

  /** The cached diagnostics, or else those that `compute` gives. The edits of a cached fix come from `compute` too. */
  diagnostics(compute: () => readonly Diagnostic[]): readonly Diagnostic[] {
    const { diagnostics } = this.#analysis;
    if (!diagnostics) return compute();
    this.#diagnostics ??= fromPlainDiagnostics(diagnostics, compute);
    return this.#diagnostics;
  }

  /** All that is known so far, as JSON: the cached results, and the computed ones where none are cached. */
  mergedWith(computed: Computed): Analysis {
    const { diagnostics, symbols, unread, isMisread } = this.#analysis;
    return {
      diagnostics: diagnostics ?? (computed.diagnostics && toPlainDiagnostics(computed.diagnostics)),
      symbols: symbols ?? (computed.symbols && toPlainSymbols(computed.symbols)),
      unread: unread ?? computed.unread,
      isMisread: isMisread ?? computed.isMisread,
    };
  }
}
