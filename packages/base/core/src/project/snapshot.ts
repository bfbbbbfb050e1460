import type { Document, Format, ProjectSymbol, ProjectView } from '../document/document';
import { addToGroup } from '../groups';
import { ALL_PATHS, changedInputs, SPELLING } from './changed-inputs';
import type { Game } from './game';
import { groupKey, type ProjectFile } from './project-file';

interface SymbolIndex {
  all: ProjectSymbol[];
  byName: Map<string, ProjectSymbol[]>;
}

/** What a computation looked at. */
interface Inputs {
  /** The keys of the questions that it asked. */
  keys: Set<string>;
  /** The remembered results that it used. Each of a thousand files may use one that has looked at all of them. */
  results?: Set<Remembered>;
}

interface Remembered extends Inputs {
  result: unknown;
}

function overlap(one: ReadonlySet<string>, other: ReadonlySet<string>): boolean {
  if (one.size > other.size) return overlap(other, one);
  for (const key of one) if (other.has(key)) return true;
  return false;
}

/** Gives a test of whether a result rests on any of these keys, at first hand or through other results. */
function dependsOn(changed: ReadonlySet<string>): (remembered: Remembered) => boolean {
  const verdicts = new Map<Remembered, boolean>();
  return function isStale(remembered): boolean {
    const { keys, results = [] } = remembered;
    const verdict = verdicts.get(remembered) ?? (overlap(keys, changed) || [...results].some(isStale));
    verdicts.set(remembered, verdict);
    return verdict;
  };
}

/**
 * A project at one moment. Every question asked through `view` is noted against the computation that asked it, so the
 * next snapshot can keep each result whose inputs did not change.
 */
export class Snapshot {
  readonly game: Game;
  /** By folded path; each holds that path's file in every layer, highest first. */
  readonly #stacks: ReadonlyMap<string, readonly ProjectFile[]>;
  readonly #indexes = new Map<string, SymbolIndex>();
  readonly #remembered = new Map<unknown, Remembered>();
  /** The groups in which a name was looked up with its place. No other needs its names noted as changed. */
  readonly #placedGroups = new Set<string>();
  #inputs: Inputs | undefined;
  #visible: readonly ProjectFile[] | undefined;

  constructor(game: Game, stacks: ReadonlyMap<string, readonly ProjectFile[]>) {
    this.game = game;
    this.#stacks = stacks;
  }

  static of(game: Game, files: readonly ProjectFile[]): Snapshot {
    const stacks = new Map<string, ProjectFile[]>();
    for (const file of files) {
      const folded = game.foldPath?.(file.path) ?? file.path;
      // Two names in one layer that differ only in case are still two files, and both get checked.
      const isCaseVariant = stacks.get(folded)?.at(-1)?.layer === file.layer;
      const key = isCaseVariant ? `\0${file.path}` : folded;
      addToGroup(stacks, key, file);
    }
    return new Snapshot(game, stacks);
  }

  /** The files that no higher layer hides, by layer and then by path. */
  get files(): readonly ProjectFile[] {
    this.#visible ??= [...this.#stacks.values()]
      .flatMap((stack) => stack.slice(0, 1))
      .sort((a, b) => a.layer - b.layer || (a.path < b.path ? -1 : 1));
    return this.#visible;
  }

  #pathKey(path: string): string {
    return this.#stacks.has(`\0${path}`) ? `\0${path}` : (this.game.foldPath?.(path) ?? path);
  }

  #fold(kind: string, name: string): string {
    return this.game.links[kind]?.fold?.(name) ?? name;
  }

  #stack(path: string, aspect: 'content' | 'presence'): readonly ProjectFile[] {
    const key = this.#pathKey(path);
    this.#inputs?.keys.add(`${aspect} ${key}`);
    return this.#stacks.get(key) ?? [];
  }

  #index(group: string, kind: string): SymbolIndex {
    const known = this.#indexes.get(group);
    if (known) return known;
    const index: SymbolIndex = { all: [], byName: new Map() };
    for (const file of this.files) {
      for (const symbol of file.symbols.get(group) ?? []) {
        index.all.push(symbol);
        addToGroup(index.byName, this.#fold(kind, symbol.name), symbol);
      }
    }
    this.#indexes.set(group, index);
    return index;
  }

  #symbols(
    role: ProjectSymbol['role'],
    kind: string,
    name?: string,
    scope?: string,
    aspect = '',
  ): readonly ProjectSymbol[] {
    const group = groupKey(role, kind);
    const folded = name === undefined ? undefined : this.#fold(kind, name);
    this.#inputs?.keys.add(aspect + (folded === undefined ? group : `${group} ${folded}`));
    if (aspect === '' && name !== undefined && this.#inputs) this.#placedGroups.add(group);
    const index = this.#index(group, kind);
    const found = folded === undefined ? index.all : (index.byName.get(folded) ?? []);
    if (scope === undefined) return found;
    return found.filter((symbol) => symbol.scope === scope || (role === 'reference' && symbol.scope === undefined));
  }

  /** Like `view.definitions`, for a caller that keeps nothing of them but their names, scopes and files. */
  spellings(kind: string, name?: string, scope?: string): readonly ProjectSymbol[] {
    return this.#symbols('definition', kind, name, scope, SPELLING);
  }

  /** Runs `compute` once for a key, noting what it looks at. */
  remember<T>(key: unknown, compute: () => T): T {
    const outer = this.#inputs;
    let remembered = this.#remembered.get(key);
    if (!remembered) {
      remembered = { keys: new Set(), result: undefined };
      this.#inputs = remembered;
      try {
        remembered.result = compute();
      } finally {
        this.#inputs = outer;
      }
      this.#remembered.set(key, remembered);
    }
    if (outer) {
      outer.results ??= new Set();
      outer.results.add(remembered);
    }
    return remembered.result as T;
  }

  /** What the computation that was remembered under a key looked at. */
  inputsOf(key: unknown): Inputs | undefined {
    return this.#remembered.get(key);
  }

  /** The documents that define names and have text that could not be parsed. */
  partlyRead(): Document[] {
    this.#inputs?.keys.add('unread');
    return this.files.flatMap(({ document, isPartlyRead }) => (document && isPartlyRead ? [document] : []));
  }

  readonly view: ProjectView = {
    paths: () => {
      this.#inputs?.keys.add(ALL_PATHS);
      return this.files.map((file) => file.path);
    },
    find: (path) => this.#stack(path, 'presence')[0]?.path,
    layerOf: (path) => this.#stack(path, 'presence')[0]?.layer,
    layersOf: (path) => this.#stack(path, 'presence').map((file) => file.layer),
    document: (path) => this.#stack(path, 'content')[0]?.document,
    versions: (path) => this.#stack(path, 'content').flatMap((file) => file.document ?? []),
    bytes: (path) => this.#stack(path, 'content')[0]?.bytes,
    documentsOf: <V>(format: Format<V>) => {
      this.#inputs?.keys.add(`format ${format.id}`);
      return this.files.flatMap(({ document }) => (document?.format.id === format.id ? [document as Document<V>] : []));
    },
    definitions: (kind, name, scope) => this.#symbols('definition', kind, name, scope),
    isDefined: (kind, name, scope) => this.spellings(kind, name, scope).length > 0,
    references: (kind, name, scope) => this.#symbols('reference', kind, name, scope),
    memo: (compute) => this.remember(compute, () => compute(this.view)),
  };

  /** The snapshot with one of the project's own files replaced, added or removed. */
  with(path: string, file: ProjectFile | undefined): Snapshot {
    const key = this.#pathKey(path);
    const oldStack = this.#stacks.get(key) ?? [];
    const newStack = [...(file ? [file] : []), ...oldStack.filter(({ layer }) => layer > 0)];
    const stacks = new Map(this.#stacks);
    if (newStack.length > 0) stacks.set(key, newStack);
    else stacks.delete(key);

    const before = oldStack[0];
    const change = { key, before, after: newStack[0] };
    const changed = changedInputs(this.game, change, (group) => this.#placedGroups.has(group));

    const next = new Snapshot(this.game, stacks);
    for (const group of this.#placedGroups) next.#placedGroups.add(group);
    for (const [group, index] of this.#indexes) if (!changed.has(group)) next.#indexes.set(group, index);
    const isStale = dependsOn(changed);
    for (const [owner, remembered] of this.#remembered) {
      if (owner !== before && !isStale(remembered)) next.#remembered.set(owner, remembered);
    }
    return next;
  }
}
