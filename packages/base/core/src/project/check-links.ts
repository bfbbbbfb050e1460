import type { Diagnostic } from '../diagnostics/diagnostic';
import type { Details } from '../diagnostics/findings';
import { nearestAmong } from '../diagnostics/suggest';
import { diagnose, locate } from '../document/diagnose';
import type { ProjectSymbol } from '../document/document';
import { show } from '../value/value';
import { fileDiagnostic, type LinkProblem } from './game';
import type { ProjectFile } from './project-file';
import type { Snapshot } from './snapshot';

/** Each suggestion compares many definitions, so one file gets only this many. */
const MOST_SUGGESTIONS = 50;

/** The name may well be defined, on a line that could not be parsed. That line has its own diagnostic. */
function isInUnreadText(snapshot: Snapshot, name: string): boolean {
  const texts = snapshot.remember(isInUnreadText, () =>
    snapshot.partlyRead().map(({ text, unread }) =>
      unread
        .map(({ start, end }) => text.slice(start, end))
        .join('\n')
        .toLowerCase(),
    ),
  );
  const word = new RegExp(`(?<![\\w-])${name.toLowerCase().replace(/[^\w\s]/g, '\\$&')}(?![\\w-])`);
  return texts.some((text) => word.test(text));
}

function findProblem(
  snapshot: Snapshot,
  symbol: ProjectSymbol,
  maySuggest: () => boolean,
): (LinkProblem & Details) | undefined {
  const { view } = snapshot;
  const { kind, name, scope } = symbol;
  const rules = snapshot.game.links[kind];
  if (!rules || (symbol.role === 'definition' && !rules.duplicate)) return undefined;
  // Only the report of a duplicate says where a definition is.
  const definitions =
    symbol.role === 'definition' ? view.definitions(kind, name, scope) : snapshot.spellings(kind, name, scope);
  const [first] = definitions;

  if (symbol.role === 'definition') {
    const problem =
      first && first !== symbol && first.scope === scope ? rules.duplicate?.(symbol, first, view) : undefined;
    const document = first && problem && view.document(first.file);
    return document
      ? { ...problem, related: [{ ...locate(document, first.range), message: 'First defined here.' }] }
      : problem;
  }
  if (first) return definitions.some((other) => other.name === name) ? undefined : rules.inexact?.(symbol, first, view);
  const problem = rules.missing?.(symbol, view);
  if (!problem || (name.length < 1000 && isInUnreadText(snapshot, name))) return undefined;
  if (problem.correction !== undefined) return problem;
  if (problem.suggestion !== undefined || !maySuggest()) return { ...problem, unresolved: name };
  const search = snapshot.remember(JSON.stringify(['nearest', kind, scope]), () =>
    nearestAmong(snapshot.spellings(kind, undefined, scope).map((other) => other.name)),
  );
  return { ...problem, unresolved: name, suggestion: search(name) };
}

/** Reports a file's dangling references, inexact references and duplicate definitions. */
export function checkLinks(snapshot: Snapshot, file: ProjectFile): Diagnostic[] {
  let suggestions = 0;
  const maySuggest = (): boolean => suggestions++ < MOST_SUGGESTIONS;
  const problems: { symbol: ProjectSymbol; problem: LinkProblem & Details }[] = [];
  for (const group of file.symbols.values()) {
    for (const symbol of group) {
      const problem = findProblem(snapshot, symbol, maySuggest);
      if (problem) problems.push({ symbol, problem });
    }
  }
  if (problems.length === 0) return [];
  if (!file.document) {
    return problems.map(({ problem: { code, severity, message, hint } }) =>
      fileDiagnostic(file.path, { code, severity, message, hint }),
    );
  }
  return diagnose<unknown, string>(file.document, (report) => {
    for (const { symbol, problem } of problems) {
      const { code, severity, message, correction, ...details } = problem;
      const fix =
        correction === undefined
          ? undefined
          : { title: `Change to ${show(correction)}`, safe: true, replacement: correction };
      const { path, key, within } = symbol;
      // A symbol that is not in the value, such as one in a comment, has only its range to go by.
      const where = path.length > 0 ? { path, key, within } : symbol.range;
      report[severity](code, where, message, { ...details, fix });
    }
  });
}
