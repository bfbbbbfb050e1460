import type { DocumentSymbol } from '@fl/core';
import { type Details, nearest, type Spot } from '@fl/core/format';

/** Each suggestion searches every definition, so the number of suggestions per file is limited. */
const MOST_SUGGESTIONS = 50;

/** A name that is defined twice in its file, or used there and never defined. */
export interface LocalProblem {
  fault: 'duplicate' | 'unknown';
  name: string;
  where: Spot;
  details: Pick<Details, 'related' | 'suggestion'>;
}

/** Checks one kind of name that is local to its file, such as a mission's object ids. Names are case-sensitive. */
export function* localProblems(symbols: readonly DocumentSymbol[], kind: string): Generator<LocalProblem> {
  const defined = new Map<string, DocumentSymbol>();
  const ofKind = symbols.filter((symbol) => symbol.kind === kind);
  for (const symbol of ofKind.filter(({ role }) => role === 'definition')) {
    const { name, path } = symbol;
    const first = defined.get(name);
    if (first)
      yield {
        fault: 'duplicate',
        name,
        where: { path },
        details: { related: [{ where: first.path, message: 'First used here.' }] },
      };
    else defined.set(name, symbol);
  }
  let suggestions = 0;
  for (const { name, path, within, key } of ofKind.filter((symbol) => !defined.has(symbol.name))) {
    const suggestion = suggestions++ < MOST_SUGGESTIONS ? nearest(name.trim(), defined.keys()) : undefined;
    yield {
      fault: 'unknown',
      name,
      where: { path, within, key },
      details: { suggestion: defined.has(name.trim()) ? name.trim() : suggestion },
    };
  }
}
