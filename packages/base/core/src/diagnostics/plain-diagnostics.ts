import { fromJson, type Json, toJson } from '../value/json';
import type { Diagnostic, Fix } from './diagnostic';

/** A fix as JSON. Its edits are slow to compute and seldom needed, so they may be left out. */
type PlainFix = Pick<Fix, 'title' | 'safe'> | { whole: Json };

/** A diagnostic as JSON, which can be stored or sent to another thread. */
export type PlainDiagnostic = Omit<Diagnostic, 'fix'> & { fix?: PlainFix };

export function toPlainDiagnostics(diagnostics: readonly Diagnostic[], { withEdits = false } = {}): PlainDiagnostic[] {
  return diagnostics.map((diagnostic) => {
    const { fix } = diagnostic;
    if (!fix) return diagnostic;
    return { ...diagnostic, fix: withEdits ? { whole: toJson({ ...fix }) } : { title: fix.title, safe: fix.safe } };
  });
}

/**
 * `findAgain` gives the same diagnostics by doing the work. It is called at most once, for edits that were left out.
 * `onEditsAsked` is told the position of each diagnostic for which that was needed.
 */
export function fromPlainDiagnostics(
  diagnostics: readonly PlainDiagnostic[],
  findAgain: () => readonly Diagnostic[],
  onEditsAsked?: (index: number, found: Diagnostic) => void,
): Diagnostic[] {
  let found: readonly Diagnostic[] | undefined;
  function fixAt(index: number): Fix | undefined {
    found ??= findAgain();
    const diagnostic = found[index];
    if (diagnostic) onEditsAsked?.(index, diagnostic);
    return diagnostic?.fix;
  }

  function restored(fix: PlainFix, index: number): Fix {
    if ('whole' in fix) return fromJson(fix.whole) as unknown as Fix;
    return {
      ...fix,
      get edits() {
        return fixAt(index)?.edits ?? [];
      },
      get elsewhere() {
        return fixAt(index)?.elsewhere ?? [];
      },
    };
  }

  return diagnostics.map((diagnostic, index) => {
    const { fix } = diagnostic;
    return fix ? { ...diagnostic, fix: restored(fix, index) } : (diagnostic as Diagnostic);
  });
}
