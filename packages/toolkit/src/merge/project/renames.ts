import {
  type Document,
  type DocumentSymbol,
  EditError,
  equal,
  type NameChange,
  type Project,
  type Value,
} from '@fl/core';
import { describeName, findReferences, fold, identityOf } from '../../refactor/names';
import { type NameEdit, replaceNames } from '../../refactor/replace-names';
import type { Workspace } from '../../workspace/workspace';
import { Part } from '../values/part';
import { otherSide, SIDES, type Side, type Version, type Versions } from '../versions';
import type { Files } from './files';
import type { FilePaths } from './pair-files';

/** A name that one side changed. */
export interface Rename extends NameChange {
  side: Side;
  /** The file that defines it. */
  paths: FilePaths;
}

/** The three trees, as files and as projects. */
export interface Sources {
  files: Versions<Files>;
  pairs: readonly FilePaths[];
  /** Opens a version when it is first asked for. */
  workspace(version: Version): Promise<Workspace>;
}

/** A file within its project. */
interface Member {
  project: Project;
  path: string;
  document: Document | undefined;
}

async function memberOf(sources: Sources, version: Version, paths: FilePaths): Promise<Member | undefined> {
  const file = paths[version];
  const owner = file === undefined ? undefined : (await sources.workspace(version)).projectOf(file);
  if (!owner || file === undefined) return undefined;
  const path = file.slice(owner.prefix.length);
  return { project: owner.project, path, document: owner.project.view.document(path) };
}

function symbolsOf(document: Document | undefined): readonly DocumentSymbol[] {
  return document?.format.symbols?.(document) ?? [];
}

function isChanged({ files }: Sources, paths: FilePaths, side: Side): boolean {
  const bytes = files[side].get(paths[side] ?? '');
  return bytes !== undefined && !equal(bytes, files.base.get(paths.base ?? ''));
}

/** Each name that a file no longer defines, with the name that is in its place. */
function replacedNames(before: Member, after: Member): NameChange[] {
  const { game } = before.project;
  const byPath = (game.namesOf?.(before.path) ?? []).flatMap((old) => {
    const successor = game.namesOf?.(after.path).find(({ kind }) => kind === old.kind);
    return successor ? { ...old, to: successor.name } : [];
  });
  const definitions = ({ document }: Member) => symbolsOf(document).filter(({ role }) => role === 'definition');
  const lacking = (member: Member, other: Member) => {
    const kept = new Set(definitions(other).map(({ kind, name }) => `${kind} ${name}`));
    return definitions(member).filter(({ kind, name }) => !kept.has(`${kind} ${name}`));
  };
  const gone = lacking(before, after);
  const fresh = gone.length > 0 ? lacking(after, before) : [];
  if (fresh.length === 0) return byPath;
  const looks = { base: before.document?.value as Value, ours: after.document?.value as Value, theirs: undefined };
  const root = Part.root(looks, before.document?.format.idKeys ?? []);
  const successors = new Map(fresh.map((symbol) => [root.find('ours', symbol.path), symbol]));
  const written = gone.flatMap(({ kind, name, scope, path }) => {
    const part = root.find('base', path);
    const successor = part && successors.get(part);
    return successor?.kind === kind ? { kind, name, scope, to: successor.name } : [];
  });
  return [...byPath, ...written];
}

/** The names that one side changed, and that the other still defines as they were. */
export async function findRenames(sources: Sources): Promise<Rename[]> {
  const renames: Rename[] = [];
  for (const side of SIDES) {
    for (const paths of sources.pairs) {
      const isMoved = paths[side] !== undefined && paths[side] !== paths.base;
      if (paths.base === undefined || !(isMoved || isChanged(sources, paths, side))) continue;
      const before = await memberOf(sources, 'base', paths);
      const after = await memberOf(sources, side, paths);
      const changes = before && after ? replacedNames(before, after) : [];
      if (!before || !after || changes.length === 0) continue;
      const other = (await sources.workspace(otherSide(side))).projectOf(paths[otherSide(side)] ?? paths.base)?.project;
      for (const change of changes) {
        const defines = (project: Project | undefined, name: string): boolean =>
          project !== undefined && findReferences(project, { ...change, name }).definitions.length > 0;
        const { kind, name, to } = change;
        const isNew = fold(after.project, kind, name) !== fold(after.project, kind, to) && !defines(before.project, to);
        if (isNew && !defines(after.project, name) && defines(other, name) && !defines(other, to))
          renames.push({ ...change, side, paths });
      }
    }
  }
  return renames;
}

/** Applies each side's renames to the files of the other versions. */
export class Renamer {
  readonly #sources: Sources;
  readonly #renames: readonly Rename[];
  readonly #indexes = new Map<Project, Map<string, Rename>>();

  constructor(sources: Sources, renames: readonly Rename[]) {
    this.#sources = sources;
    this.#renames = renames;
  }

  /** The renames that hold in a project of one version, by the identity of the old name. */
  async #indexFor(version: Version, project: Project): Promise<Map<string, Rename>> {
    const workspace = await this.#sources.workspace(version);
    const isInProject = ({ paths }: Rename) =>
      workspace.projectOf(paths[version] ?? paths.base ?? '')?.project === project;
    const index =
      this.#indexes.get(project) ??
      new Map(this.#renames.filter(isInProject).map((rename) => [identityOf(project, rename), rename]));
    this.#indexes.set(project, index);
    return index;
  }

  async #nameEdits(version: Version, member: Member, sides: readonly Side[]) {
    const index = await this.#indexFor(version, member.project);
    return symbolsOf(member.document).flatMap((symbol): (NameEdit & { rename: Rename })[] => {
      const rename = index.get(identityOf(member.project, symbol));
      return rename && sides.includes(rename.side) ? [{ symbol, to: rename.to, rename }] : [];
    });
  }

  /**
   * One file's versions, with each side's renames applied to the other side and to the base. A rename is then not a
   * change, so it cannot conflict with one.
   */
  async apply(paths: FilePaths, given: Versions<Uint8Array | undefined>) {
    const renamers = SIDES.filter((side) => isChanged(this.#sources, paths, otherSide(side)));
    const contents = { ...given };
    const notes = new Set<string>();
    if (!this.#renames.some(({ side }) => renamers.includes(side))) return { contents, notes: [] };
    try {
      for (const version of ['base', ...renamers.map(otherSide)] as const) {
        const member = await memberOf(this.#sources, version, paths);
        const sides = renamers.filter((side) => side !== version);
        const nameEdits = member ? await this.#nameEdits(version, member, sides) : [];
        if (!member?.document || nameEdits.length === 0) continue;
        contents[version] = replaceNames(member.document, nameEdits).result.bytes();
        for (const { rename } of version === 'base' ? [] : nameEdits)
          notes.add(
            `${describeName(rename)} was renamed to "${rename.to}" in ${rename.side}, so it is renamed here too.`,
          );
      }
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      return {
        contents: given,
        notes: [`the other side's renames could not be applied to this file: ${error.message}`],
      };
    }
    for (const side of SIDES) if (given[side] && equal(given[side], given.base)) contents[side] = contents.base;
    return { contents, notes: [...notes] };
  }
}
