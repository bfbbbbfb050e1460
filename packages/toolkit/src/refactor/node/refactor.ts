import type { Diagnostic, Document, FileMove, NameChange } from '@fl/core';
import type { ChangeSet, FileChange } from '../../changes/change-set';
import { protectBases } from '../../changes/node/bases';
import { saveChanges } from '../../changes/node/commit';
import { previewChanges } from '../../changes/node/preview';
import { prefixed } from '../../workspace/workspace';
import { planCopy } from '../copy';
import { findNames, nameIn, type Occurrences, soleMeaning, unknownName } from '../names';
import type { RefactorOptions, RefactorPlan } from '../plan';
import { planRename } from '../rename';
import { type NamePlace, placesOf } from './refs';
import { type NameOptions, openSites, otherTextsOf, type Site } from './sites';

/** A rename or copy that is worked out and verified, with paths as the user would type them. */
export interface Refactoring {
  names: readonly NameChange[];
  /** The files that are edited, by the paths that they have now. */
  changed: readonly string[];
  moved: readonly FileMove[];
  /** With `inBase`, `from` is a path from the top of a base. */
  created: readonly (FileMove & { inBase?: true })[];
  mentions: readonly NamePlace[];
  diagnostics: readonly Diagnostic[];
  notes: readonly string[];
  /** For `createCommitter`, whose changes can be undone. */
  changeSet(): ChangeSet;
  /** The edits as a unified diff. A new file is compared with the one that it started as. */
  patch(): Promise<string>;
  /** Changes all of the files or none. Rejects with a `FileError`. */
  write(): Promise<void>;
}

async function findMeaning(root: string, name: string, options: NameOptions): Promise<Occurrences & { site: Site }> {
  const sites = await openSites(root, options);
  const { kind } = options;
  const meanings = sites.flatMap((site) =>
    findNames(site.project, { name, kind, within: site.within }).map((meaning) => ({ ...meaning, site })),
  );
  const meaning = soleMeaning(meanings, ({ site }, file) => site.prefix + file);
  if (!meaning) throw unknownName(sites, { name, kind });
  return meaning;
}

function changeSetOf({ prefix, project }: Site, plan: RefactorPlan, { limits }: NameOptions): ChangeSet {
  const edits = plan.edits.map(({ file, edits }): FileChange => {
    const before = project.view.document(file) as Document;
    const after = before.apply(edits);
    return { path: prefix + file, bytes: after.bytes(), expected: before.bytes(), before, after };
  });
  const newFiles = plan.newFiles.map(({ file, source, bytes }): FileChange => {
    const before = project.view.document(source);
    const after = before?.format.isText ? before.format.parse(bytes, { limits }) : undefined;
    const differs = after !== undefined && after.text !== before?.text;
    return { path: prefix + file, bytes, expected: 'absent', ...(differs && { before, after }) };
  });
  return {
    writes: [...edits, ...newFiles],
    moves: plan.moves.map(({ from, to }) => ({ from: prefix + from, to: prefix + to })),
    neighbours: [...project.documents.keys(), ...project.unrecognised].map((file) => prefix + file),
  };
}

async function refactoringOf(
  site: Site,
  plan: RefactorPlan,
  mentions: NamePlace[],
  options: NameOptions,
): Promise<Refactoring> {
  const { prefix, project } = site;
  const changes = changeSetOf(site, plan, options);
  await protectBases(changes, options.base);
  return {
    names: plan.names,
    changed: plan.edits.map(({ file }) => prefix + file),
    moved: changes.moves ?? [],
    created: plan.newFiles.map(({ file, source }) =>
      project.view.layerOf(source) === 0
        ? { from: prefix + source, to: prefix + file }
        : { from: source, to: prefix + file, inBase: true },
    ),
    mentions,
    diagnostics: plan.diagnostics.map((found) => prefixed(found, prefix)),
    notes: plan.notes,
    changeSet: () => changes,
    patch: async () => (await previewChanges(changes, options)).diff(),
    write: () => saveChanges(changes, options),
  };
}

/** Works out a rename in the project at or around a path. Rejects with a `RefusalError` as `planRename` throws one. */
export async function prepareRename(
  root: string,
  name: string,
  to: string,
  options: NameOptions & RefactorOptions = {},
): Promise<Refactoring> {
  const { site, ...meaning } = await findMeaning(root, name, options);
  const otherTexts = await otherTextsOf(site);
  const plan = planRename(site.project, meaning, nameIn(site.project, meaning.kind, to), {
    force: options.force,
    otherTexts,
  });
  return refactoringOf(site, plan, placesOf(site, plan.mentions, otherTexts), options);
}

/** Works out a copy in the project at or around a path. Rejects with a `RefusalError` as `planCopy` does. */
export async function prepareCopy(
  root: string,
  name: string,
  to: string,
  options: NameOptions & RefactorOptions = {},
): Promise<Refactoring> {
  const { site, ...meaning } = await findMeaning(root, name, options);
  const plan = await planCopy(site.project, meaning, nameIn(site.project, meaning.kind, to), {
    force: options.force,
    within: site.within,
    read: site.read,
  });
  return refactoringOf(site, plan, [], options);
}
