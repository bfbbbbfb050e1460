import { statSync } from 'node:fs';
import type { Diagnostic, Document, FileMove, NameChange } from '@fl/core';
import { type FileWrite, writeFiles } from '@fl/core/node';
import { RefusalError } from '../../errors';
import { saveFiles } from '../../node/save';
import { unifiedDiff } from '../../patch';
import { prefixed } from '../../workspace/workspace';
import { planCopy } from '../copy';
import { findNames, nameIn, type Occurrences, soleMeaning, unknownName } from '../names';
import type { RefactorOptions, RefactorPlan } from '../plan';
import { planRename } from '../rename';
import { type NamePlace, placesOf } from './refs';
import { isInBase, type NameOptions, openSites, otherTextsOf, type Site } from './sites';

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

/** An archive has no moves: an entry is added under its new name, and removed under its old. */
async function writeIntoArchive(site: Site, writes: FileWrite[], moves: readonly FileMove[], options: NameOptions) {
  const byPath = new Map(writes.map((write) => [write.path, write]));
  for (const { from, to } of moves) {
    const [path, edited] = [site.prefix + from, byPath.get(site.prefix + from)];
    const bytes = edited?.bytes ?? (await site.read(from));
    if (!bytes) throw new RefusalError(`${path} could not be read, so it cannot be moved.`);
    byPath.set(path, { path, bytes: undefined, expected: edited?.expected });
    byPath.set(site.prefix + to, { path: site.prefix + to, bytes, expected: 'absent' });
  }
  await saveFiles([...byPath.values()], options);
}

function refactoringOf(site: Site, plan: RefactorPlan, mentions: NamePlace[], options: NameOptions): Refactoring {
  const { prefix, project } = site;
  const edited = plan.edits.map(({ file, edits }) => {
    const before = project.view.document(file) as Document;
    return { path: prefix + file, before, after: before.apply(edits) };
  });
  const moved = plan.moves.map(({ from, to }) => ({ from: prefix + from, to: prefix + to }));
  const touched = [...plan.edits, ...plan.newFiles].map(({ file }) => prefix + file);
  const inBase = [...touched, ...moved.flatMap(({ from, to }) => [from, to])].find((path) => isInBase(path, options));
  if (inBase !== undefined)
    throw new RefusalError(`${inBase} is in a base, which is never written. Keep the base outside the project.`);
  return {
    names: plan.names,
    changed: edited.map(({ path }) => path),
    moved,
    created: plan.newFiles.map(({ file, source }) =>
      project.view.layerOf(source) === 0
        ? { from: prefix + source, to: prefix + file }
        : { from: source, to: prefix + file, inBase: true },
    ),
    mentions,
    diagnostics: plan.diagnostics.map((found) => prefixed(found, prefix)),
    notes: plan.notes,
    async patch() {
      const added = plan.newFiles.flatMap(({ file, source, bytes }) => {
        const before = project.view.document(source);
        const after = before?.format.isText ? before.format.parse(bytes, { limits: options.limits }) : undefined;
        return before && after && after.text !== before.text ? [{ path: prefix + file, before, after }] : [];
      });
      const patches = [...edited, ...added].map(({ path, before, after }) => unifiedDiff(path, before, after));
      return (await Promise.all(patches)).join('');
    },
    async write() {
      const writes: FileWrite[] = [
        ...edited.map(({ path, before, after }) => ({ path, bytes: after.bytes(), expected: before.bytes() })),
        ...plan.newFiles.map(({ file, bytes }) => ({ path: prefix + file, bytes, expected: 'absent' as const })),
      ];
      if (isFolder(prefix)) await writeFiles(writes, moved);
      else await writeIntoArchive(site, writes, plan.moves, options);
    },
  };
}

function isFolder(prefix: string): boolean {
  try {
    return statSync(prefix || '.').isDirectory();
  } catch {
    return false;
  }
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
