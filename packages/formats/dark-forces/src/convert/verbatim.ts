// Carries through TFEM the text of a LEV or O that the game skips.
import { type Document, type Edit, EditError, equal, type Format, type Path } from '@fl/core';
import { applyEdits, encode, type Sound, subjectOf } from '@fl/core/format';
import type { Sector, TfemMap } from '@fl/tfem';
import { type LineReading, narrowed, type Verbatim } from '@fl/tfem/internal';

/** One `Verbatim` block of a map. */
export type VerbatimBlock = NonNullable<Sector['Verbatim']>[number];

/** The blocks of a file: those of each sector or object, by its position, and the file's own. */
export interface VerbatimBlocks {
  items: Map<number, VerbatimBlock[]>;
  own: VerbatimBlock[] | undefined;
}

/** An entry to put back, and where the map has it. */
export interface Carried {
  entry: Verbatim;
  path: Path;
}

/** A file with its verbatim text, and the entries whose text could not be put back. */
export interface Restored {
  text: string;
  dropped: Carried[];
}

/** Each costs a reading of the whole file. It takes two or three for each entry that no longer fits, among hundreds. */
const MOST_TRIALS = 40;

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const ESCAPED = /[\0-\x08\n-\x1f"%]/g;

function escaped(text: string): string {
  return text.replace(ESCAPED, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}

function unescaped(text: string): string {
  return narrowed(text).replace(/%([0-2][\dA-F])/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export function verbatimIn<V>(document: Document<V>) {
  return subjectOf<V, LineReading>(document).reading?.verbatim?.() ?? { kept: [], lost: [...document.unread] };
}

/** Groups a file's entries by the item of `list` that they belong to. */
export function blocksOf(kept: readonly Verbatim[], list: string): VerbatimBlocks {
  const blocks: VerbatimBlocks = { items: new Map(), own: undefined };
  for (const { line, instead, trailing, below, count } of kept) {
    const [key, index] = line;
    const isOfItem = key === list && typeof index === 'number';
    const block = {
      Line: line.slice(isOfItem ? 2 : 0).join('.') || undefined,
      Instead: instead && escaped(instead),
      Trailing: trailing && escaped(trailing),
      Below: below?.map(escaped),
      Count: count?.slice(),
    };
    const siblings = (isOfItem ? blocks.items.get(index) : blocks.own) ?? [];
    siblings.push(block);
    if (isOfItem) blocks.items.set(index, siblings);
    else blocks.own = siblings;
  }
  return blocks;
}

/** Gives each item its blocks, and the header those of the file. */
export function attachVerbatim(
  { Header }: TfemMap,
  file: 'LevelFile' | 'ObjectFile',
  items: readonly Pick<Sector, 'Verbatim'>[],
  blocks: VerbatimBlocks,
): void {
  for (const [index, Verbatim] of blocks.items) Object.assign(items[index] ?? {}, { Verbatim });
  if (blocks.own) Header[file] = { ...Header[file], Verbatim: blocks.own };
}

/** The entries of the block at `path` in a map. That block is `owner` in a LEV or O. */
export function carriedBy(holder: Sound<Pick<Sector, 'Verbatim'>> | undefined, path: Path, owner: Path): Carried[] {
  return (holder?.Verbatim ?? []).map(({ Line, Instead, Trailing, Below, Count } = {}, index) => ({
    path: [...path, 'Verbatim', index],
    entry: {
      line: [...owner, ...(Line?.split('.') ?? [])],
      instead: Instead && unescaped(Instead),
      trailing: Trailing && unescaped(Trailing),
      below: Below?.map((line = '') => unescaped(line)),
      count: Count,
    },
  }));
}

/**
 * Puts entries back into a fresh file, as far as the game would still skip them: what `loaded` returns for the file
 * must stay as it is. An edit of the map may have taken an entry's line away, or emptied the field before it.
 */
export function restoreVerbatim<V>(
  format: Format<V>,
  fresh: string,
  carried: readonly Carried[],
  loaded: (document: Document<V>) => unknown,
): Restored {
  if (carried.length === 0) return { text: fresh, dropped: [] };
  const parse = (text: string) => format.parse(encode(text, 'windows-1252'));
  const plain = parse(fresh);
  const place = subjectOf<V, LineReading>(plain).reading?.verbatimPlacer?.();
  const expected = loaded(plain);
  const edits = new Map(carried.map((one) => [one, place?.(one.entry)]));
  const dropped = carried.filter((one) => !edits.get(one));
  let accepted: Edit[] = [];
  let trials = 0;

  function fits(candidate: readonly Edit[]): boolean {
    try {
      return equal(loaded(parse(applyEdits(fresh, candidate))), expected);
    } catch (error) {
      if (error instanceof EditError) return false;
      throw error;
    }
  }

  function attempt(group: readonly Carried[]): void {
    const candidate = accepted.concat(group.flatMap((one) => edits.get(one) ?? []));
    if (trials++ < MOST_TRIALS && fits(candidate)) accepted = candidate;
    else if (group.length <= 1 || trials >= MOST_TRIALS) for (const one of group) dropped.push(one);
    else {
      const half = group.length >> 1;
      attempt(group.slice(0, half));
      attempt(group.slice(half));
    }
  }

  attempt(carried.filter((one) => edits.get(one)));
  // If only a number format or a count is dropped, an edit has replaced it.
  const hadText = ({ entry }: Carried): boolean => entry.trailing !== undefined || entry.below !== undefined;
  return { text: applyEdits(fresh, accepted), dropped: dropped.filter(hadText) };
}
