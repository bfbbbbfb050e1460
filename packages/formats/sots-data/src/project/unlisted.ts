import type { Document, FileEdits, ProjectView } from '@fl/core';
import { type FixPlan, foldCase, type Reporter, show, subjectOf } from '@fl/core/format';
import type { Code } from '../codes';
import { fileNameOf, foldPath, manifestFor, splitFileName } from '../layout';
import { present } from '../loaded';
import { manifest } from '../manifest/format';
import { nextId } from '../manifest/ids';
import type { Manifest } from '../manifest/schema';
import { documentAt } from './documents';
import { isRetired } from './retired';

/** A manifest, and the files beside it that it does not list. */
interface Gaps {
  manifest: Document<Manifest>;
  files: string[];
}

const listedNames = new WeakMap<object, ReadonlySet<string>>();

function namesIn(document: Document<Manifest>): ReadonlySet<string> {
  const known = listedNames.get(document);
  if (known) return known;
  const listed = present(subjectOf(document).value.entries).map(({ name = '' }) => name);
  // A line that could not be read has a diagnostic of its own, and adding its file again would not fix it.
  const garbled = document.unread.flatMap(({ start, end }) => document.text.slice(start, end).split(/[\s",;]+/));
  const names = new Set([...listed, ...garbled].map(foldCase));
  listedNames.set(document, names);
  return names;
}

/** By the manifest's folded path. */
export function manifestGaps(view: ProjectView): Map<string, Gaps> {
  const found = new Map<string, Gaps>();
  for (const file of view.paths()) {
    const path = manifestFor(file);
    const document = path === undefined ? undefined : documentAt(view, path, manifest);
    if (!document) continue;
    const gaps = found.get(foldPath(document.path)) ?? { manifest: document, files: [] };
    found.set(foldPath(document.path), gaps);
    if (!namesIn(document).has(foldCase(fileNameOf(file)))) gaps.files.push(file);
  }
  return found;
}

/** The project's own unlisted files that were not left out on purpose. */
function filesToList(view: ProjectView): Set<string> {
  const unlisted = [...view.memo(manifestGaps).values()].flatMap(({ files }) => files);
  return new Set(unlisted.filter((file) => view.layerOf(file) === 0 && !isRetired(file, view)));
}

function listingFix({ manifest: document, files }: Gaps, file: string, view: ProjectView): FixPlan | undefined {
  const listable = view.memo(filesToList);
  const own = files.filter((other) => listable.has(other));
  // Ids go by rank, so that the fixes of several files can be applied together.
  const listing = (added: readonly string[], rank: number) => {
    const { entries = [], deleted } = document.value;
    const first = nextId(document) + rank;
    return {
      deleted,
      entries: [...entries, ...added.map((path, index) => ({ id: first + index, name: fileNameOf(path) }))],
    };
  };
  const name = fileNameOf(document.path);
  if (view.layerOf(document.path) === 0) {
    const elsewhere = (): FileEdits[] => [
      { file: document.path, edits: document.changes(listing([file], own.indexOf(file))) },
    ];
    return { title: `Add it to ${name} with a new id`, safe: true, elsewhere };
  }
  // A mod's manifest completely replaces the base's, so it has to start as a copy. One fix makes it, for all the new files.
  if (file !== own[0]) return undefined;
  const copy = (): FileEdits[] => [
    {
      file: manifestFor(file) ?? document.path,
      edits: [{ start: 0, end: 0, text: document.update(listing(own, 0)).text }],
    },
  ];
  return { title: `Copy ${name} into the mod, and add the new files to it`, safe: true, elsewhere: copy };
}

export function checkListed(document: Document, view: ProjectView, report: Reporter<Code>): void {
  const path = manifestFor(document.path);
  const list = path === undefined ? undefined : documentAt(view, path, manifest);
  // Its own manifest comes first, so that a listed file is not checked again whenever any other changes.
  if (!list || namesIn(list).has(foldCase(fileNameOf(document.path)))) return;
  const gaps = view.memo(manifestGaps).get(foldPath(list.path));
  if (!gaps?.files.includes(document.path)) return;
  const where = { path: [splitFileName(document.path).kind === 'weapon' ? 'weapon' : 'shipsection'], key: true };
  if (isRetired(document.path, view)) {
    report.info('sots/not-in-manifest', where, `${gaps.manifest.path} retires this file, so it has no id.`, {
      hint: 'No change is needed if this is intended. Otherwise, restore its line in the manifest.',
    });
    return;
  }
  report.error(
    'sots/not-in-manifest',
    where,
    `${show(fileNameOf(document.path))} is not in ${gaps.manifest.path}, so it has no id for saves and multiplayer games.`,
    {
      hint: `Add a line for it to the manifest. The next unused id is ${nextId(gaps.manifest)}.`,
      fix: listingFix(gaps, document.path, view),
    },
  );
}
