import type { Analysis } from '../../document/analysis';
import { addToGroup } from '../../groups';
import { changedInputs, type FileVersion } from '../changed-inputs';
import type { Game } from '../game';
import { groupKey, type ProjectFile } from '../project-file';

/** A file as an earlier run saw it. */
export interface StoredFile {
  /** Its layer, path, format and content in one text. Files with the same stamp are the same to every check. */
  stamp: string;
  path: string;
  layer: number;
  formatId?: string | undefined;
  /** For a file that was recognised. Its `symbols` are empty if its format has none. */
  analysis?: Analysis | undefined;
}

/** By folded path, highest layer first; `undefined` if a layer has two paths that fold to the same key. */
function stacksOf<File extends Pick<StoredFile, 'path' | 'layer'>>(game: Game, files: readonly File[]) {
  const stacks = new Map<string, File[]>();
  for (const file of files) {
    const key = game.foldPath?.(file.path) ?? file.path;
    if (stacks.get(key)?.at(-1)?.layer === file.layer) return undefined;
    addToGroup(stacks, key, file);
  }
  return stacks;
}

function versionOf(game: Game, { path, layer, formatId, analysis = {} }: StoredFile): FileVersion {
  const ownNames = (game.namesOf?.(path) ?? []).map((name) => ({ ...name, role: 'definition' as const }));
  const symbols = new Map<string, { kind: string; name: string; scope: string | undefined; file: string }[]>();
  for (const { role, kind, name, scope } of [...ownNames, ...(analysis.symbols ?? [])]) {
    addToGroup(symbols, groupKey(role, kind), { kind, name, scope, file: path });
  }
  return { path, layer, formatId, symbols, isPartlyRead: (analysis.unread?.length ?? 0) > 0 };
}

/** The keys of all questions that may have another answer than in an earlier run; `undefined` if that may be any. */
export function inputsChangedSince(
  game: Game,
  stored: readonly StoredFile[],
  files: readonly ProjectFile[],
  stampOf: (file: ProjectFile) => string,
): Set<string> | undefined {
  const oldStacks = stacksOf(game, stored);
  const newStacks = stacksOf(game, files);
  if (!oldStacks || !newStacks) return undefined;
  const changed = new Set<string>();
  for (const key of new Set([...oldStacks.keys(), ...newStacks.keys()])) {
    const old = oldStacks.get(key) ?? [];
    const now = newStacks.get(key) ?? [];
    if (old.length === now.length && now.every((file, index) => stampOf(file) === old[index]?.stamp)) continue;
    if (old.map(({ layer }) => layer).join() !== now.map(({ layer }) => layer).join()) changed.add(`presence ${key}`);
    const [top] = old;
    if (top?.analysis && !top.analysis.symbols) return undefined;
    const change = { key, before: top && versionOf(game, top), after: now[0] };
    for (const input of changedInputs(game, change, () => true)) changed.add(input);
  }
  return changed;
}
