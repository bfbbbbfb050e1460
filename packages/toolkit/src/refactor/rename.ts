import type { NameChange, Project, ProjectSymbol, SymbolName } from '@fl/core';
import { show } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import { RefusalError } from '../errors';
import { type Cascade, cascadeOf, clash } from './cascade';
import { findMentions, type MentionOptions } from './mentions';
import { describeName, findReferences, fold } from './names';
import { Draft, editing, type RefactorOptions, type RefactorPlan } from './plan';
import { type NameEdit, replaceNames } from './replace-names';

function writtenSymbols(project: Project, name: SymbolName): ProjectSymbol[] {
  const { definitions, references } = findReferences(project, name);
  return [...definitions, ...references].filter(({ fromPath }) => !fromPath);
}

function checkOwned(project: Project, { names, files }: Cascade): void {
  const { view } = project;
  const refuse = (fault: string): never => {
    throw new RefusalError(`${fault} fl never writes to a base. Use fl copy to make your own copy in the project.`);
  };
  for (const change of names) {
    const inBase = writtenSymbols(project, change).find(({ file }) => view.layerOf(file) !== 0);
    const verb = inBase?.role === 'definition' ? 'defines' : 'uses';
    if (inBase) refuse(`${inBase.file} ${verb} ${describeName(change)}, and is in a base.`);
  }
  for (const { from } of files)
    if (view.layersOf(from).some((layer) => layer > 0)) refuse(`${from} is also in a base.`);
}

function checkFree(project: Project, change: NameChange, { force }: RefactorOptions): void {
  const { kind, name, to } = change;
  if (fold(project, kind, name) === fold(project, kind, to)) return;
  const { definitions, references } = findReferences(project, { ...change, name: to });
  if (definitions[0]) throw clash(change, definitions[0]);
  if (references[0] && !force) {
    throw new RefusalError(
      `${references[0].file} already uses ${describeName({ kind, name: to })}, and would then refer to the renamed one. Choose another name, or use --force.`,
    );
  }
}

/** A name may be written correctly and still be parsed differently, such as a name with a space in a command. */
function checkStillNamed(before: Project, after: Project, change: NameChange, { files }: Cascade): void {
  const lost = new Map<string, number>();
  const count = (file: string, step: number) => lost.set(file, (lost.get(file) ?? 0) + step);
  const destinations = new Map(files.map(({ from, to }) => [from, to]));
  for (const { file } of writtenSymbols(before, change)) count(destinations.get(file) ?? file, 1);
  for (const { file } of writtenSymbols(after, { ...change, name: change.to })) count(file, -1);
  const [file] = [...lost].find(([, number]) => number > 0) ?? [];
  if (file !== undefined)
    throw new RefusalError(
      `In ${file}, ${show(change.to)} would not be read as one ${change.kind}. Choose another name.`,
    );
}

/**
 * Plans to rename something wherever it is defined and used, with the files and names that derive from it.
 * Throws a `RefusalError` for a clash, a name that a base has, a new name that cannot be written, or an added error.
 *
 * @example
 * ```js
 * import { folderTree } from '@fl/core/node';
 * import { loadProject, planRename } from '@fl/toolkit';
 *
 * const project = await loadProject(folderTree('test-corpus/sots'));
 * const { moves } = planRename(project, { kind: 'section', name: 'DETug' }, 'DEBarge');
 * console.log(moves[0].to); // → Species/Human/sections/DEBarge.shipsection
 * ```
 */
export function planRename(
  project: Project,
  symbol: SymbolName,
  to: string,
  options: RefactorOptions & MentionOptions = {},
): RefactorPlan {
  const { kind, name, scope, definitions } = findReferences(project, symbol);
  const first = { kind, name, scope, to };
  checkFree(project, first, options);
  const cascade = cascadeOf(project, first, 'rename');
  if (definitions.length === 0 && cascade.files.length === 0 && !options.force) {
    throw new RefusalError(
      `Nothing here defines ${describeName(first)}, so it may belong to the game or another mod. Use --force to change only its uses.`,
    );
  }
  checkOwned(project, cascade);

  const byFile = new Map<string, NameEdit[]>();
  for (const change of cascade.names) {
    checkFree(project, change, options);
    for (const written of writtenSymbols(project, change)) {
      addToGroup(byFile, written.file, { symbol: written, to: change.to });
    }
  }
  const draft = new Draft(project);
  for (const [file, nameEdits] of byFile) {
    const document = project.view.document(file);
    const changed = document && editing(file, () => replaceNames(document, nameEdits));
    if (changed?.edits.length) draft.update(changed.result, changed.edits);
  }
  for (const move of cascade.files) draft.move(move);
  for (const change of cascade.names) checkStillNamed(project, draft.project, change, cascade);

  const plan = draft.finish(cascade, options);
  const mentions = cascade.names.flatMap((change) => findMentions(project, change, options));
  const byLine = new Map(mentions.toReversed().map((mention) => [`${mention.file}:${mention.line}`, mention]));
  return { ...plan, mentions: [...byLine.values()].reverse() };
}
