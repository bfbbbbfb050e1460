import type { Document, FileMove, NameChange, ProjectSymbol, ProjectView } from '@fl/core';
import { type Derived, foldCase, type Naming } from '@fl/core/format';
import { fileNameOf, foldPath, manifestFor, splitFileName } from '../layout';
import { linkOf } from '../links';
import { manifest } from '../manifest/format';
import { addToManifest, isNamed } from '../manifest/ids';
import type { Manifest } from '../manifest/schema';
import { DERIVED_KEYS, foldKey, ownerOf } from '../strings/keys';
import { groupIn } from '../symbols';
import { documentAt, isLoaded } from './documents';

const WEAPON_KEY = 'WEAPON_';

/** The files that the game is reported to ask for by name. There are more. */
const ASKED_FOR = new Set(['dearmor', 'detanker', 'decolonizer', 'trp_plasma', 'las_pd']);

const STILL_NEEDED: Readonly<Record<string, string>> = {
  tech: 'No tech allows the copy yet, so add an allows line for it. It also needs a frame in a model of the research screen.',
};

/** The key of a weapon's name is free text, but by custom it is `WEAPON_` and the stem in capitals. */
function weaponKeys({ name, scope, to }: NameChange, view: ProjectView, verb: 'rename' | 'copy'): NameChange[] {
  const files = new Set(view.definitions('weapon', name, scope).map(({ file }) => file));
  return view.references('string').flatMap(({ file, name: key }) => {
    const [definition] = files.has(file) ? view.definitions('string', key) : [];
    if (!definition) return [];
    const isCustomary = foldKey(key) === foldKey(WEAPON_KEY + name);
    const isOwn = () =>
      view.layerOf(definition.file) === 0 && view.references('string', key).every((use) => files.has(use.file));
    if (verb === 'rename' && !(isCustomary && isOwn())) return [];
    const [prefix, stem] = isCustomary
      ? [key.slice(0, WEAPON_KEY.length), key.slice(WEAPON_KEY.length)]
      : [WEAPON_KEY, ''];
    return { kind: 'string', name: key, to: prefix + (stem === stem.toUpperCase() ? to.toUpperCase() : to) };
  });
}

function derive(change: NameChange, view: ProjectView, verb: 'rename' | 'copy'): Derived {
  const { kind, name, to } = change;
  const isAskedFor = verb === 'rename' && ASKED_FOR.has(foldCase(name));
  const warning = isAskedFor ? `The game looks up ${name} by name, and logs a warning if it is missing.` : undefined;
  const notes = [verb === 'copy' ? STILL_NEEDED[kind] : warning].filter((note) => note !== undefined);
  if (kind === 'weapon') return { names: weaponKeys(change, view, verb), notes };
  if (kind !== 'tech' && kind !== 'section') return {};
  const names = Object.values(DERIVED_KEYS[kind])
    .filter((prefix) => view.isDefined('string', prefix + name))
    .map((prefix) => ({ kind: 'string', name: prefix + name, to: prefix + to }));
  return { names, notes };
}

/** A copy gets an id of its own. A file that was renamed has kept its line, and so its id. */
function updateManifests(after: ProjectView, _: ProjectView, files: readonly FileMove[]): Document[] {
  const updated = new Map<string, Document<Manifest>>();
  for (const { from, to } of files) {
    const path = after.find(from) === undefined ? undefined : manifestFor(to);
    const list = path && (updated.get(foldPath(path)) ?? documentAt(after, path, manifest));
    const fileName = fileNameOf(to);
    if (!list || foldCase(from) === foldCase(to) || list.value.entries?.some((entry) => isNamed(entry?.name, fileName)))
      continue;
    updated.set(foldPath(path), addToManifest(list, fileName));
  }
  return [...updated.values()] as Document[];
}

/** The executable asks for most strings by name. Only those of weapons, techs and sections can be known to be unused. */
function isFoundByGame({ kind, name }: ProjectSymbol, view: ProjectView): boolean {
  if (kind !== 'string') return false;
  const owner = ownerOf(name);
  return owner ? view.isDefined(owner.kind, name.slice(owner.start)) : !foldKey(name).startsWith(foldKey(WEAPON_KEY));
}

/** `GRP_Torps`, `@WEAPON_LASER` and `laser.weapon` are how the files say a group, a string and a weapon. */
function nameIn(kind: string, written: string): string {
  if (kind === 'group') return groupIn(written) ?? written;
  if (kind === 'string') return written.replace(/^@/, '');
  const file = splitFileName(written);
  return file.kind === kind && file.start === 0 ? file.stem : written;
}

/** A tech's groups are defined in its own block. */
function groupsOf({ kind, file, path }: ProjectSymbol, view: ProjectView): ProjectSymbol[] {
  if (kind !== 'tech') return [];
  return view.definitions('group').filter((group) => group.file === file && group.path[1] === path[1]);
}

export const naming: Naming = {
  // Techs and strings name a section for all races at once, and a spare tech tree must stay fit to be swapped in.
  sharedKinds: ['section', 'tech', 'group'],
  nameIn,
  derive,
  updateManifests,
  isBookkeeping: (reference) => reference.path[0] === 'strings' || linkOf(reference) === 'manifestIdsWithoutFile',
  isFoundByGame,
  groupsOf,
  isSpare: (path) => !isLoaded(path) && !/^locale\/[^/]+\/strings\.csv$/.test(foldPath(path)),
};
