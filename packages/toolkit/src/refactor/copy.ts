import {
  type Document,
  type DocumentSymbol,
  equal,
  type FileMove,
  type NameChange,
  type Path,
  type Project,
  type ProjectSymbol,
  type SymbolName,
} from '@fl/core';
import { foldCase, show } from '@fl/core/format';
import { RefusalError } from '../errors';
import { cascadeOf, clash } from './cascade';
import { cloneItem } from './clone-item';
import { describeName, findReferences, fold, isWithin, scopeOf } from './names';
import { partsOf } from './parts';
import { Draft, editing, type RefactorOptions, type RefactorPlan } from './plan';
import { replaceNames } from './replace-names';

/** Options of `planCopy`. */
export interface CopyOptions extends RefactorOptions {
  /** A file or folder of the project. If a name is defined in several, only the definitions there are copied. */
  within?: string | undefined;
  /** Also copy what it is made of, such as an aircraft's flight model, meshes, weapons and sensors. */
  deep?: boolean | undefined;
  /** Returns the bytes of a file that the project has not read, such as a manual or a base's mesh. */
  read?: ((path: string) => Promise<Uint8Array | undefined>) | undefined;
}

/** The list item that a symbol names, if it names one and not its file. */
function itemOf({ path }: DocumentSymbol): { list: Path; index: number } | undefined {
  const at = path.findIndex((step) => typeof step === 'number');
  return at < 0 ? undefined : { list: path.slice(0, at), index: Number(path[at]) };
}

/** Gives the new names to the symbols below a path. */
function renamedBelow(project: Project, document: Document, below: Path, names: readonly NameChange[]): Document {
  const nameEdits = (document.format.symbols?.(document) ?? []).flatMap((symbol) => {
    const { kind, name, path } = symbol;
    const scope = scopeOf(project, symbol);
    const change = names.find(
      (other) =>
        other.kind === kind &&
        fold(project, kind, other.name) === fold(project, kind, name) &&
        (scope === undefined || scope === other.scope),
    );
    return change && equal(path.slice(0, below.length), below) ? { symbol, to: change.to } : [];
  });
  return editing(document.path, () => replaceNames(document, nameEdits)).result;
}

/** For a file that is defined by its content, in a game that does not say where its copy goes. */
function besideOriginal({ file }: ProjectSymbol, to: string): FileMove {
  const stem = foldCase(to.split(':').at(-1) ?? to);
  return { from: file, to: file.replace(/[^/]*?(?=(\.[^./]*)?$)/, () => stem) };
}

/** If a file defines a name several times, the last definition is copied, because it overrides the others. */
function itemsToClone(definitions: readonly ProjectSymbol[]): ProjectSymbol[] {
  return [...new Map(definitions.filter(itemOf).map((definition) => [definition.file, definition])).values()];
}

/**
 * Plans to copy something under a new name, with its comments, its manifest line and its strings. A table that only a
 * base has is copied into the project first. Rejects with a `RefusalError` as `planRename` throws one.
 */
export async function planCopy(
  project: Project,
  symbol: SymbolName,
  to: string,
  options: CopyOptions = {},
): Promise<RefactorPlan> {
  const { game, view } = project;
  const { kind, name, scope, definitions: all } = findReferences(project, symbol);
  const first = { kind, name, scope, to };
  const isUseful = ({ file }: ProjectSymbol): boolean => view.layerOf(file) === 0 || !game.naming?.isSpare?.(file);
  const inPlace = all.filter(({ file }) => isWithin(project, file, options.within));
  const originals = (inPlace.length > 0 ? inPlace : all).filter(isUseful);
  const [original] = originals;
  if (!original) {
    throw new RefusalError(
      `Nothing here defines ${describeName(first)}, so there is nothing to copy. If the game or another mod defines it, add that with --base.`,
    );
  }
  const isBeside = (rival: ProjectSymbol): boolean => originals.some((one) => one.scope === rival.scope);
  const rival = findReferences(project, { ...first, name: to }).definitions.find(isBeside);
  if (rival) throw clash(first, rival);

  const isWanted = (definition: ProjectSymbol): boolean => !all.includes(definition) || originals.includes(definition);
  const isWholeFile = !original.fromPath && !itemOf(original);
  const cascade = cascadeOf(project, first, 'copy', {
    isWanted,
    fallback: isWholeFile ? besideOriginal(original, to) : undefined,
    partsOf: options.deep ? partsOf(project, first) : undefined,
  });

  const draft = new Draft(project);
  for (const { from, to: file } of cascade.files) {
    const document = view.document(from);
    const bytes = document
      ? renamedBelow(project, document, [], cascade.names).bytes()
      : (view.bytes(from) ?? (await options.read?.(from)));
    if (!bytes) throw new RefusalError(`${from} could not be read, so it cannot be copied.`);
    draft.create({ file, bytes, source: from });
  }
  for (const change of cascade.names) {
    // A derived name that already exists, such as a string that was written in advance, is not changed.
    const isThere = ({ file }: ProjectSymbol): boolean =>
      findReferences(project, { ...change, name: change.to }).definitions.some((other) => other.file === file);
    const wanted = (one: ProjectSymbol): boolean => isWanted(one) && isUseful(one) && !isThere(one);
    for (const { file } of itemsToClone(findReferences(project, change).definitions.filter(wanted))) {
      // Found again, since an earlier clone may have shifted it.
      const current = findReferences(draft.project, change).definitions.findLast((one) => one.file === file);
      const item = current && itemOf(current);
      const document = draft.project.view.document(file);
      if (!item || !document) continue;
      const cloned = editing(file, () => cloneItem(document, item.list, item.index));
      draft.update(renamedBelow(project, cloned, [...item.list, item.index + 1], cascade.names));
    }
  }
  if (findReferences(draft.project, { ...first, name: to }).definitions.length === 0)
    throw new RefusalError(`${show(to)} would not be read as one ${kind}. Choose another name.`);
  for (const change of cascade.names) {
    const tables = editing('A table', () => game.naming?.copyUses?.(change, draft.project.view));
    for (const table of tables ?? []) draft.update(table);
  }
  return { ...draft.finish(cascade, options), mentions: [] };
}
