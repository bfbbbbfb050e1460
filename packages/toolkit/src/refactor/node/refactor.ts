import type { Diagnostic, FileMove, NameChange } from '@fl/core';
import type { ChangeSet } from '../../changes/change-set';
import { protectBases } from '../../changes/node/bases';
import { saveChanges } from '../../changes/node/commit';
import { previewChanges } from '../../changes/node/preview';
import { prefixed } from '../../workspace/prefixed';
import type { MountedProject } from '../../workspace/workspace';
import { type CopyOptions, planCopy } from '../copy';
import { findNames, nameIn, soleMeaning, unknownName } from '../names';
import { otherTextsOf, readFrom } from '../other-texts';
import { changeSetOf } from '../outcome';
import type { RefactorOptions, RefactorPlan } from '../plan';
import { planRename } from '../rename';
import { type NameOptions, openProjects } from './projects';
import { type NamePlace, placesOf } from './refs';

/** A planned and verified rename or copy, with paths as the user would type them. */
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

async function findMeaning(root: string, name: string, options: NameOptions) {
  const { projects, notes } = await openProjects(root, options);
  const { kind } = options;
  const meanings = projects.flatMap((mounted) =>
    findNames(mounted.project, { name, kind, within: mounted.within }).map((meaning) => ({ ...meaning, mounted })),
  );
  const meaning = soleMeaning(meanings, ({ mounted }, file) => mounted.prefix + file);
  if (!meaning) throw unknownName(projects, { name, kind });
  return { ...meaning, notes };
}

async function refactoringOf(
  mounted: MountedProject,
  plan: RefactorPlan,
  mentions: NamePlace[],
  options: NameOptions,
): Promise<Refactoring> {
  const { prefix, project } = mounted;
  const changes = changeSetOf(mounted, plan, options);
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

/** Plans a rename in the project at or around a path. Rejects with a `RefusalError` as `planRename` throws one. */
export async function prepareRename(
  root: string,
  name: string,
  to: string,
  options: NameOptions & RefactorOptions = {},
): Promise<Refactoring> {
  const { mounted, notes, ...meaning } = await findMeaning(root, name, options);
  const otherTexts = await otherTextsOf(mounted);
  const plan = planRename(mounted.project, meaning, nameIn(mounted.project, meaning.kind, to), {
    force: options.force,
    otherTexts,
  });
  return refactoringOf(
    mounted,
    { ...plan, notes: [...notes, ...plan.notes] },
    placesOf(mounted, plan.mentions, otherTexts),
    options,
  );
}

/** Plans a copy in the project at or around a path. Rejects with a `RefusalError` as `planCopy` does. */
export async function prepareCopy(
  root: string,
  name: string,
  to: string,
  options: NameOptions & RefactorOptions & Pick<CopyOptions, 'deep'> = {},
): Promise<Refactoring> {
  const { mounted, notes, ...meaning } = await findMeaning(root, name, options);
  const plan = await planCopy(mounted.project, meaning, nameIn(mounted.project, meaning.kind, to), {
    force: options.force,
    deep: options.deep,
    within: mounted.within,
    read: (path) => readFrom(mounted, path),
  });
  return refactoringOf(mounted, { ...plan, notes: [...notes, ...plan.notes] }, [], options);
}
