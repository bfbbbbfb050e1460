import type { Document, ProjectSymbol, ProjectView, Span } from '@fl/core';
import { diagnose, nearest, type Reporter, show, subjectOf, type Where } from '@fl/core/format';
import type { Code } from '../../codes';
import { type Analysis, hasEntryPoint } from '../../script/analysis';
import { ENTRY_POINTS } from '../../script/engine/api';
import { isAmong } from '../../script/engine/missing-names';
import { type LuaScript, lua, type ScriptReading } from '../../script/format';
import { listedGlobals } from '../../script/listed-globals';
import { reportProblem } from '../../script/problem';
import type { Literal } from '../../script/tokens';
import { assetAt } from '../layout';
import { isRequire } from '../links/scripts';
import { assetDocument, assetPath, isOf, namedAt } from '../lookup';
import type { FileCheck } from './check';

const [EVERY_TICK, COROUTINE] = ENTRY_POINTS;

function readingOf(script: Document | undefined): ScriptReading | undefined {
  return isOf(lua, script) ? subjectOf<LuaScript, ScriptReading>(script).reading : undefined;
}

function analysisOf(script: Document | undefined): Analysis | undefined {
  const reading = readingOf(script);
  return reading?.parses ? reading.analysis() : undefined;
}

function referencesTo(path: string, view: ProjectView): readonly ProjectSymbol[] {
  const name = assetAt(path)?.name;
  return name === undefined ? [] : view.references('script', name);
}

/** The given scripts and everything that they require. `undefined` if their globals cannot be determined. */
function withModules(paths: Iterable<string>, view: ProjectView): Analysis[] | undefined {
  const found: Analysis[] = [];
  const all = new Set(paths);
  for (const path of all) {
    const analysis = analysisOf(view.document(path));
    if (!analysis || analysis.isDynamic) return undefined;
    found.push(analysis);
    for (const name of analysis.modules) {
      const module = assetDocument(view, 'script', name);
      if (!module || view.layerOf(module.path) !== view.layerOf(path)) return undefined;
      all.add(module.path);
    }
  }
  return found;
}

/** A script, and all that require it, directly or not. */
function withUsers(path: string, view: ProjectView): Set<string> {
  const all = new Set([path]);
  for (const one of all) for (const use of referencesTo(one, view)) if (isRequire(use, view)) all.add(use.file);
  return all;
}

/** Whether any script loads a module whose name is only known at run time. For `view.memo`. */
function hasDynamicScript(view: ProjectView): boolean {
  return view.documentsOf(lua).some((script) => analysisOf(script as Document)?.isDynamic ?? true);
}

/** A script shares its globals with its modules, with the scripts that require it, and with their other modules. */
function checkOpenNames(script: Document, view: ProjectView, report: Reporter<Code>): void {
  const analysis = analysisOf(script);
  if (!analysis?.openNames.length || (!hasEntryPoint(analysis) && view.memo(hasDynamicScript))) return;
  const together = withModules(withUsers(script.path, view), view);
  for (const { name, problem } of together ? analysis.openNames : [])
    if (!together?.some(({ defined }) => isAmong(name, defined))) reportProblem(report.warning, problem);
}

/** The game does not cache modules, so a module that ends up requiring itself loads forever. */
function checkCycles(script: Document, view: ProjectView, report: Reporter<Code>): void {
  const pathsOf = (modules: readonly Literal[]): string[] =>
    modules.flatMap(({ text }) => assetPath(view, 'script', text) ?? []);
  for (const module of analysisOf(script)?.imports ?? []) {
    const { text: name, start, end } = module;
    const loaded = new Set(pathsOf([module]));
    for (const path of loaded) {
      const imports = analysisOf(view.document(path))?.imports ?? [];
      for (const next of pathsOf(imports)) loaded.add(next);
    }
    if (!loaded.has(script.path)) continue;
    const message = `Loading ${show(name)} loads this script again, in an endless loop. The script does not load.`;
    const hint =
      'Move the code that both scripts need into a third script. The game runs a module again at every require.';
    report.error('script/bad-module', { start, end }, message, { hint });
  }
}

/** The function that was probably meant as the entry point, and what to do about it. */
function adviceFor({ tree, tokens }: ScriptReading): { span?: Span; hint: string } {
  const find = (name: string | undefined) => tokens.find((token) => tree.spelling(token) === name);
  for (const entry of ENTRY_POINTS) {
    const misspelt = nearest(entry, listedGlobals(tree, tokens).keys());
    const token = find(misspelt ?? entry);
    if (token === undefined) continue;
    const hint = misspelt
      ? `Rename ${show(misspelt)} to ${entry}.`
      : `Make ${entry} a global function. It must not be local or a field of a table.`;
    // Stored baselines identify the problem by its location: the top of the file, unless it is about this name.
    return entry === EVERY_TICK ? { span: tree.span(token), hint } : { hint };
  }
  return { hint: `Add function ${EVERY_TICK}(state, tick, dt), and return a table of controls from it.` };
}

function checkEntry(
  script: Document | undefined,
  view: ProjectView,
  report: Reporter<Code>,
  details: { where?: Where; related?: ReturnType<typeof namedAt> },
): void {
  const reading = readingOf(script);
  if (!script || !reading || (withModules([script.path], view)?.some(hasEntryPoint) ?? true)) return;
  const { span = { start: 0, end: 0 }, hint } = adviceFor(reading);
  const message = `${script.path} controls an entity but defines neither ${EVERY_TICK} nor ${COROUTINE}, so the entity gets no input.`;
  report.error('script/no-entry', details.where ?? span, message, { hint, related: details.related });
}

function checkScript(script: Document, view: ProjectView, report: Reporter<Code>): void {
  const asUnitScript = view
    .references('file', script.path)
    .filter(({ file }) => view.document(file)?.format.id === 'unit');
  const uses = [...referencesTo(script.path, view).filter((use) => !isRequire(use, view)), ...asUnitScript];
  if (uses.length > 0) checkEntry(script, view, report, { related: namedAt(view, uses) });
  checkOpenNames(script, view, report);
  checkCycles(script, view, report);
}

/**
 * A problem is reported once, in the script. For a base's script, which this pack cannot fix, it is reported at the
 * reference.
 */
export const checkScripts: FileCheck = (document, view) =>
  diagnose<unknown, Code>(document, (report) => {
    const isScript = document.format.id === lua.id;
    if (isScript) checkScript(document, view, report);
    for (const { kind, name, path, within, range } of document.format.symbols?.(document) ?? []) {
      const script = kind === 'script' ? assetDocument(view, kind, name) : undefined;
      if (!script || view.layerOf(script.path) === 0) continue;
      if (!isScript) checkEntry(script, view, report, { where: { path, within } });
      else {
        const message = `${script.path} is in another pack, but require only looks in the script's own pack. The script fails at this line.`;
        report.error('script/bad-module', range, message, { hint: 'Copy the module into this pack.' });
      }
    }
  });
