// Writes and parses the path of a difference.
import type { Value } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { idOf } from '@fl/core/internal';

/** If this many of its texts do not identify a row, it is shown by its index. */
const MOST_NAMING_TEXTS = 4;
/** Longer text is prose, not a name. */
const LONGEST_NAMING_TEXT = 60;
const MOST_CANDIDATES = 16;

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const STEP = new RegExp(String.raw`\[(?:${QUOTED}|[^\]]*)\]|${QUOTED}|[^.[]+`, 'g');

function spell(name: string): string {
  return /[[\]"]|^\s|\s$/.test(name) ? JSON.stringify(name) : name;
}

/** Keeps each name that only one item has. */
function unique(names: readonly (string | undefined)[]): (string | undefined)[] {
  const counts = new Map<string | undefined, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.map((name) => (counts.get(name) === 1 ? name : undefined));
}

/** Each item's id, where it has one of its own. */
export function idsOf(items: readonly Value[], idKeys: readonly string[]): (string | undefined)[] {
  const ids = items.map((item) => {
    const [key, id] = idOf(item, idKeys) ?? [];
    if (id === undefined) return undefined;
    // A bare number would be taken for an index.
    return /^\d*$/.test(String(id)) ? `${key}=${id}` : spell(String(id));
  });
  return unique(ids);
}

/** The texts that could name a row, by key: its own, and those of the first item of each of its lists. */
function textsOf(item: Value | undefined, isNested = false): [key: string, text: string][] {
  return (isRecord(item) ? entriesOf(item) : []).flatMap(([key, value]): [string, string][] => {
    if (isList(value) && !isNested) return textsOf(value[0], true).map(([inner, text]) => [`${key}.${inner}`, text]);
    const canName = typeof value === 'string' && /\D/.test(value) && value.length <= LONGEST_NAMING_TEXT;
    return canName ? [[key, value]] : [];
  });
}

/** For rows that have no id: the first few of their texts that tell them apart, as in `large, beam`. */
export function namesOf(items: readonly Value[]): (string | undefined)[] {
  const rows = items.map((item) => new Map(textsOf(item)));
  const candidates = [...new Set(rows.flatMap((row) => [...row.keys()]))].slice(0, MOST_CANDIDATES);
  const namesBy = (keys: readonly string[]): string[] =>
    rows.map((row) => keys.flatMap((key) => row.get(key) ?? []).join(', '));
  const chosen: string[] = [];
  let distinct = 0;
  for (const key of candidates) {
    if (distinct === items.length || chosen.length === MOST_NAMING_TEXTS) break;
    const withKey = new Set(namesBy([...chosen, key])).size;
    if (withKey <= distinct) continue;
    chosen.push(key);
    distinct = withKey;
  }
  return unique(namesBy(chosen).map((name) => (name === '' ? undefined : spell(name))));
}

/** The keys and bracketed items of a difference's path, as they are written. */
export function stepsOf(path: string): string[] {
  return /^line \d+$/.test(path) ? [] : (path.match(STEP) ?? []);
}

export const isItemStep = (step: string): boolean => step.startsWith('[');

export function joinSteps(steps: readonly string[]): string {
  return steps.map((step, index) => (index === 0 || isItemStep(step) ? step : `.${step}`)).join('');
}

/** The keys of a difference's path, without quotes. */
export function keysOf(path: string): string[] {
  const keys = stepsOf(path).filter((step) => !isItemStep(step));
  return keys.map((key) => (key.startsWith('"') ? (JSON.parse(key) as string) : key));
}
