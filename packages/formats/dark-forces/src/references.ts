import type { SymbolPlan } from '@fl/core/format';
import { type Script, scriptsOf } from './scripts/classes';
import { SETTINGS } from './scripts/inf-words';
import type { Item } from './scripts/items';
import { type Bound, bind, entryFor } from './scripts/vocabulary';
import { integerIn, type Line, partOf, type Word } from './scripts/words';

/** A use of a sector's name in an INF, perhaps with one of its walls. */
export interface SectorReference {
  name: Word;
  wall?: Word | undefined;
}

/** Where a word of a document is, as a symbol says it. */
export function symbolAt({ text, path = [], within, start = 0, end = 0 }: Word): Omit<SymbolPlan, 'role' | 'kind'> {
  return { name: text, path, within, range: { start, end } };
}

/** A line's arguments. A setting under the wrong class does nothing, but the names in it still follow a rename. */
export function argumentsOf({ kind }: Script, line: Line): Bound[] {
  const fallbacks = [SETTINGS['line trigger'], SETTINGS.elevator, SETTINGS.teleporter];
  const owner = [kind && SETTINGS[kind], ...fallbacks].find((settings) => entryFor(settings, line));
  return bind(entryFor(owner, line), line.arguments);
}

/** Splits `name` or `name(wall)`. The reserved `SYSTEM` is no sector. */
export function targetIn(word: Word | undefined): SectorReference | undefined {
  const [, name, wall] = /^([^(]+)(?:\(([-+]?\d+))?/d.exec(word?.text ?? '')?.indices ?? [];
  if (!word || !name || word.upper === 'SYSTEM') return undefined;
  return { name: partOf(word, ...name), wall: wall && partOf(word, ...wall) };
}

/** Whether the position of a STOP is a number, and not a sector. */
export const isNumericPosition = ({ text }: Word): boolean => /^[-\d.@]/.test(text);

function sectorsIn(bound: readonly Bound[]): SectorReference[] {
  return bound.flatMap(({ argument: { type }, word }, at) => {
    if (!word) return [];
    if (type === 'target') return targetIn(word) ?? [];
    if (type === 'position') return isNumericPosition(word) ? [] : { name: word };
    if (type !== 'sector') return [];
    const next = bound[at + 1];
    const hasWall = next?.argument.type === 'wall' && /^-?\d+$/.test(next.word?.text ?? '');
    return { name: word, wall: hasWall ? next.word : undefined };
  });
}

function boundLines(item: Item): Bound[][] {
  return scriptsOf(item).flatMap((script) => script.lines.map((line) => argumentsOf(script, line)));
}

/** Every sector and wall that an INF names. */
export function referencesOf(items: readonly Item[]): SectorReference[] {
  return items.flatMap((item) => [
    ...(item.name ? [{ name: item.name, wall: item.wall }] : []),
    ...boundLines(item).flatMap(sectorsIn),
  ]);
}

/** A use of something that another file defines. */
export interface ExternalReference {
  kind: 'sound' | 'text' | 'goal';
  name: string;
  word: Word;
}

function externalReference({ argument: { type }, word }: Bound): ExternalReference[] {
  if (!word) return [];
  const isNumber = /^\d/.test(word.text);
  if (type === 'sound') return isNumber ? [] : [{ kind: type, name: word.text, word }];
  const isUsed = isNumber && (type === 'goal' || (type === 'text' && integerIn(word) !== 0));
  return isUsed ? [{ kind: type as 'goal' | 'text', name: String(integerIn(word)), word }] : [];
}

/** Every sound, text and goal that an INF names. */
export function externalReferencesOf(items: readonly Item[]): ExternalReference[] {
  return items.flatMap(boundLines).flat().flatMap(externalReference);
}
