import type { Document, NameChange, ProjectSymbol, ProjectView, ValueRecord } from '@fl/core';
import { type Derived, foldCase, type Naming } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import { aiRaiderSections } from '../../ai/tables';
import { braceFile } from '../../braces/format';
import { ownerOfSprite, SPRITE_PREFIXES, spriteTable } from '../../gui/sprites';
import { documentAt } from '../documents';
import { isLinkedTable, isLoadedTable } from './files';

const TECH_SETTINGS = 'Data/Combat/ctechvars.txt';

/** The keys of these settings start with the name of a tech. They are the game's, and so cannot be renamed. */
function noteOnSettings({ kind, name }: NameChange, view: ProjectView): string[] {
  const settings = kind === 'tech' ? documentAt(view, TECH_SETTINGS, braceFile) : undefined;
  const keys = Object.values(settings?.value ?? {}).flatMap((block) => Object.keys(block ?? {}));
  const key = keys.find((one) => foldCase(one).startsWith(`${foldCase(name)}_`));
  if (!settings || key === undefined) return [];
  return [
    `${settings.path} has the key ${key}, so the game probably looks up ${name} by name. fl does not rename that key.`,
  ];
}

function derive(change: NameChange, view: ProjectView, verb: 'rename' | 'copy', others: Derived = {}): Derived {
  const { kind, name, to } = change;
  const prefix = kind === 'tech' || kind === 'section' ? SPRITE_PREFIXES[kind] : undefined;
  const hasSprite = prefix !== undefined && view.isDefined('sprite', prefix + name);
  const sprites = hasSprite ? [{ kind: 'sprite', name: prefix + name, to: prefix + to }] : [];
  return {
    ...others,
    names: [...(others.names ?? []), ...sprites],
    notes: [...(others.notes ?? []), ...(verb === 'rename' ? noteOnSettings(change, view) : [])],
  };
}

/** The table with a copy of each row that has one of these uses. A run of such rows is repeated as a run. */
function withCopiedRows(table: Document, uses: readonly ProjectSymbol[], to: string): Document {
  const { rows } = table.value as { rows: ValueRecord[] };
  const copies = new Map<number, ValueRecord>();
  for (const { path } of uses) {
    const index = Number(path[1]);
    copies.set(index, { ...(copies.get(index) ?? rows[index]), [String(path[2])]: to });
  }
  const spelled = (row: ValueRecord): string => foldCase(JSON.stringify(row));
  // A row that was written ahead for the new name is not repeated.
  const present = new Set(rows.map(spelled));
  return table.edit((draft) => {
    const edited = (draft as { rows: ValueRecord[] }).rows;
    let endOfRun = 0;
    for (const [index, copy] of [...copies].sort(([a], [b]) => b - a)) {
      if (!copies.has(index + 1)) endOfRun = index + 1;
      if (!present.has(spelled(copy))) edited.splice(endOfRun, 0, copy);
    }
  });
}

/** A copy gets the AI's rows and the icon placements of its original. Its sprite is a derived name, and is there already. */
function copyUses({ kind, name, to }: NameChange, view: ProjectView): Document[] {
  if (kind === 'string') return [];
  const byFile = new Map<string, ProjectSymbol[]>();
  for (const use of view.references(kind, name)) {
    const isRow = use.path[0] === 'rows' && isLoadedTable(use.file, view);
    // A section may have been copied for one race alone.
    if (!isRow || !view.isDefined(kind, to, use.scope)) continue;
    addToGroup(byFile, use.file, use);
  }
  return [...byFile].flatMap(([file, uses]) => {
    const table = view.document(file);
    const copied = table && table.format.id !== spriteTable.id && withCopiedRows(table, uses, to);
    return copied && copied !== table ? copied : [];
  });
}

/** A row that only describes a thing is no use of it. Raiders and settings do put a section into the game. */
function isDescription({ kind, file }: ProjectSymbol, view: ProjectView): boolean {
  const format = view.document(file)?.format.id;
  return kind !== 'string' && format !== braceFile.id && format !== aiRaiderSections.id;
}

/** The game asks for nearly every sprite by name. */
function isSpriteInUse(sprite: string, view: ProjectView): boolean {
  const owner = ownerOfSprite(sprite);
  return !owner || view.isDefined(owner.kind, owner.name);
}

/** A game's naming, with what these tables add to it. */
export function withTableNaming(naming: Naming): Naming {
  return {
    ...naming,
    derive: (change, view, verb) => derive(change, view, verb, naming.derive?.(change, view, verb)),
    copyUses,
    isBookkeeping: (use, view) =>
      isLinkedTable(use.file) ? isDescription(use, view) : (naming.isBookkeeping?.(use, view) ?? false),
    isFoundByGame: (symbol, view) =>
      symbol.kind === 'sprite' ? isSpriteInUse(symbol.name, view) : (naming.isFoundByGame?.(symbol, view) ?? false),
    isSpare: (path) => !isLinkedTable(path) && (naming.isSpare?.(path) ?? false),
  };
}
