import type { SymbolPlan, Tree } from '@fl/core/format';
import { ENTRY_POINTS } from './engine/api';
import { callProblem, findCalls, symbolsOf } from './engine/calls';
import { controlProblems } from './engine/controls';
import { findMissingNames, type MissingName } from './engine/missing-names';
import { dotted, findUses, importsOf, isDynamic, moduleOf } from './engine/uses';
import type { Problem } from './problem';
import { resolveNames } from './scope/resolve';
import type { Literal } from './tokens';

/** What a script does, as far as that is known without running it or reading other scripts. */
export interface Analysis {
  /** What Lua's compiler rejects although it parses. */
  compileProblems: readonly Problem[];
  /** What goes wrong when it runs, whatever other scripts define. */
  runProblems: readonly Problem[];
  /** The names that are missing unless a script that runs with it defines them. */
  openNames: readonly MissingName[];
  /** The globals and their members that it sets. `math.*` stands for members with computed names. */
  defined: ReadonlySet<string>;
  /** The names that it gives to `require`. */
  modules: readonly string[];
  /** The modules that it always loads when it is loaded itself. */
  imports: readonly Literal[];
  /** It may define globals that are not in `defined`, through `load`, `_G` or a computed `require`. */
  isDynamic: boolean;
  symbols: readonly SymbolPlan[];
}

export function hasEntryPoint({ defined }: Pick<Analysis, 'defined'>): boolean {
  return ENTRY_POINTS.some((name) => defined.has(name));
}

export function analyse(tree: Tree): Analysis {
  const names = resolveNames(tree);
  const found = findUses(tree, names);
  const writes = found.filter(({ role }) => role === 'write');
  const defined = new Set(writes.map(({ path, next }) => dotted(path) + (next === undefined ? '' : '.*')));
  // After `_ENV = ...`, no name means what it usually does.
  const uses = defined.has('') ? [] : found;
  const dynamic = found.some((use) => isDynamic(tree, use));
  const calls = findCalls(tree, uses, defined);

  const missing = findMissingNames(uses, defined, [...names.locals, ...defined]);
  const modules = uses.flatMap((use) => moduleOf(tree, use)?.text ?? []);
  const standsAlone = modules.length === 0 && !dynamic && hasEntryPoint({ defined });
  const isSure = ({ isCertain }: MissingName): boolean => isCertain || standsAlone;
  return {
    compileProblems: names.problems,
    runProblems: [
      ...missing.filter(isSure).map(({ problem }) => problem),
      ...calls.flatMap((call) => callProblem(tree, call) ?? []),
      ...controlProblems(tree, names, uses),
    ],
    openNames: missing.filter((name) => !isSure(name)),
    defined,
    modules,
    imports: importsOf(tree, uses),
    isDynamic: dynamic,
    symbols: calls.flatMap((call) => symbolsOf(tree, call)),
  };
}
