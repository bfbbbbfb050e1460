import type { Document, FileMove, NameChange, ProjectSymbol, ProjectView } from '@fl/core';
import { type Derived, foldCase, getKey, type Naming, subjectOf } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import { splitDefId } from '@fl/fighters-common';
import { type Manifest, manifest } from '@fl/pack-config';
import { isExternal } from '../mesh/accessors';
import { glb, gltf } from '../mesh/format';
import type { Gltf } from '../mesh/schema';
import { ASSETS, assetAt, DEF_FOLDERS, type DefKind, MANIFEST, stemOf, topFolder } from './layout';
import { isOf } from './lookup';
import { partName } from './part-names';

/** The endings by which the engine finds a mesh's levels of detail and its shadow. */
const COMPANION = /(_lod\d+|_shadow)$/i;
const PLAYED_BY_NAME = /^(sfx|radio)\//i;
/** Kinds whose file must be `<id>.toml`. Other definitions can have any file name, so a rename does not move them. */
const FILED_BY_ID = ['theater', 'policy'];

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const lastStep = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

function ifPresent(view: ProjectView, from: string, to: string): FileMove[] {
  return view.find(from) === undefined ? [] : [{ from, to }];
}

/** Buffers are named from the mesh's folder, so they follow it into another. */
function buffersOf(view: ProjectView, from: string, to: string): FileMove[] {
  const mesh = folderOf(from) === folderOf(to) ? undefined : view.document(from);
  const buffers = isOf(glb, mesh) || isOf(gltf, mesh) ? subjectOf<Gltf>(mesh).value.buffers : undefined;
  return (buffers ?? []).flatMap((buffer) =>
    isExternal(buffer?.uri) && !buffer.uri.includes('..')
      ? ifPresent(view, folderOf(from) + buffer.uri, folderOf(to) + buffer.uri)
      : [],
  );
}

function definitionFiles({ kind, name, to }: NameChange, view: ProjectView, verb: 'rename' | 'copy'): FileMove[] {
  const [definition] = view.definitions(kind, name);
  if (!definition) return [];
  const { file } = definition;
  const isFiledById = FILED_BY_ID.includes(kind) && stemOf(file) === foldCase(splitDefId(name).name);
  if (verb === 'rename' && !isFiledById) return [];
  return [{ from: file, to: `${folderOf(file)}${foldCase(splitDefId(to).name)}.toml` }];
}

function derive(change: NameChange, view: ProjectView, verb: 'rename' | 'copy'): Derived {
  const { kind, name, to } = change;
  if (Object.hasOwn(DEF_FOLDERS, kind as DefKind)) return { files: definitionFiles(change, view, verb) };
  if (kind === 'file')
    return { files: [...ifPresent(view, `${name}.license`, `${to}.license`), ...buffersOf(view, name, to)] };
  if (kind === 'flight-model') {
    const expectations = (model: string): string => `${ASSETS[kind].folder}/${model}.expect.toml`;
    return { files: ifPresent(view, expectations(name), expectations(to)) };
  }
  if (kind === 'texture') {
    const master = `/textures-src/${foldCase(lastStep(name))}.png`;
    const masters = view.paths().filter((path) => foldCase(`/${path}`).endsWith(master));
    return { files: masters.map((from) => ({ from, to: `${folderOf(from)}${lastStep(to)}.png` })) };
  }
  if (kind === 'audio' && verb === 'rename' && PLAYED_BY_NAME.test(name))
    return { notes: [`The game plays effects and radio lines by fixed names, so it will no longer find ${name}.`] };
  if (kind !== 'mesh') return {};
  const companions = view
    .definitions(kind)
    .filter((other) => COMPANION.test(other.name) && foldCase(other.name.replace(COMPANION, '')) === foldCase(name));
  return { names: companions.map((other) => ({ kind, name: other.name, to: to + other.name.slice(name.length) })) };
}

/**
 * Updates hashes that were correct, and lists the copy of a listed file. A stale hash is left for the check to report.
 */
function updateManifests(after: ProjectView, before: ProjectView, files: readonly FileMove[]): Document[] {
  const old = before.document(MANIFEST);
  const document = after.document(MANIFEST);
  if (after.layerOf(MANIFEST) !== 0 || !isOf(manifest, old) || !isOf(manifest, document)) return [];
  const hashes = new Map<string, string>();
  const destinations = new Map(files.map(({ from, to }) => [from, to]));
  for (const [file, hash = ''] of Object.entries(subjectOf<Manifest>(old).value.files ?? {})) {
    for (const path of new Set([file, destinations.get(file) ?? file])) {
      const was = before.bytes(file);
      const now = after.bytes(path);
      const isListed = getKey(subjectOf<Manifest>(document).value.files ?? {}, path) !== undefined;
      if (!was || !now || (isListed && (was === now || sha256(was) !== hash.toLowerCase()))) continue;
      hashes.set(path, /[A-F]/.test(hash) ? sha256(now).toUpperCase() : sha256(now));
    }
  }
  const updated = (document as Document<Manifest>).edit((draft) => {
    for (const [path, hash] of hashes) if (draft.files) draft.files[path] = hash;
  });
  return updated === document ? [] : [updated as Document];
}

function isFoundByGame({ kind, name }: ProjectSymbol, view: ProjectView): boolean {
  if (kind === 'audio') return PLAYED_BY_NAME.test(name);
  if (kind === 'mesh') return COMPANION.test(name) && view.isDefined(kind, name.replace(COMPANION, ''));
  // Only these folders hold files that are of use by their path alone.
  if (kind === 'file') {
    const isByPath = ['frontlines', 'templates', 'ranks', 'icons'].includes(topFolder(name));
    return !isByPath || !/\.(png|ya?ml|toml)$/i.test(name) || assetAt(name) !== undefined;
  }
  return ['mission', 'mode', 'airport', 'unit'].includes(kind);
}

export const naming: Naming = {
  derive,
  partName,
  updateManifests,
  isBookkeeping: ({ file }) => file === MANIFEST,
  isFoundByGame,
};
