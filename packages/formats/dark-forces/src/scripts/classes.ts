// Cuts items into scripts, in two ways. The checks, rename and renumbering go by what the author meant, so that one
// mistake hides nothing else. `resolve` goes by what the game loads.
import { nearest } from '@fl/core/format';
import { CLASSES, ELEVATOR_TYPES, ITEM_KINDS, type ScriptKind, TELEPORTER_TYPES } from './inf-words';
import type { Item } from './items';
import { contains, type Line, type Word } from './words';

/** A CLASS line and the lines that it governs. Those above an item's first CLASS line have no `header`. */
export interface Script {
  item: Item;
  header: Line | undefined;
  kind: ScriptKind | undefined;
  type: Word | undefined;
  lines: Line[];
}

const SECTOR_KINDS = new Map<string | undefined, ScriptKind>([
  ['ELEVATOR', 'elevator'],
  ['TRIGGER', 'sector trigger'],
  ['TELEPORTER', 'teleporter'],
]);

function meantAs(word: Word | undefined, known: ReadonlyMap<string, unknown>): string | undefined {
  return word && (known.has(word.upper) ? word.upper : nearest(word.upper, known.keys()));
}

/** Whether a line is meant to start a class, and does not merely have CLASS in a name or a note. */
export function isHeader(line: Line): boolean {
  const [first, second] = line.words;
  if (line.key !== undefined && !line.key.includes('CLASS')) return false;
  return first.upper.startsWith('CLASS') || (first.upper.includes('CLASS') && CLASSES.has(second?.upper ?? ''));
}

/** The scripts of an item, as its author meant them. */
export function scriptsOf(item: Item): Script[] {
  const itemKind = meantAs(item.kind, ITEM_KINDS);
  const leading = itemKind === 'LEVEL' ? 'level item' : undefined;
  const scripts: Script[] = [{ item, header: undefined, kind: leading, type: undefined, lines: [] }];
  for (const line of item.body) {
    if (isHeader(line)) {
      const [name, type] = line.arguments;
      const kind = itemKind === 'LINE' ? 'line trigger' : SECTOR_KINDS.get(meantAs(name, CLASSES));
      scripts.push({ item, header: line, kind, type, lines: [] });
    } else scripts.at(-1)?.lines.push(line);
  }
  return scripts;
}

const isScripted = ({ kind }: Item): boolean => kind.upper === 'SECTOR' || kind.upper === 'LINE';

/** The line that is where the game expects SEQ or the first CLASS. It makes the game drop the item. */
export function obstacleIn(item: Item): { line: Line; wanted: 'SEQ' | 'CLASS' } | undefined {
  const [line] = item.body;
  if (!line || !isScripted(item)) return undefined;
  if (!item.opener) return { line, wanted: 'SEQ' };
  return contains(line, 'CLASS') ? undefined : { line, wanted: 'CLASS' };
}

/** In looking for the SEQ of such an item, the game uses up the ITEM line of the next. */
export function isBare({ kind, opener, body }: Item): boolean {
  return ITEM_KINDS.has(kind.upper) && !opener && body.length === 0;
}

function loadedScript(item: Item, header: Line): Script | undefined {
  const [, name, type] = header.words;
  const kind = item.kind.upper === 'LINE' ? 'line trigger' : SECTOR_KINDS.get(name?.upper);
  if (kind === 'elevator' && !ELEVATOR_TYPES.has(type?.upper ?? '')) return undefined;
  if (kind === 'teleporter' && !TELEPORTER_TYPES.has(type?.upper ?? '')) return undefined;
  return kind && { item, header, kind, type, lines: [] };
}

/** The scripts that the game makes of the first `count` items, each with the item that it ends up in. */
export function loadedScripts(items: readonly Item[], count: number): Script[] {
  const scripts: Script[] = [];
  let counted = 0;
  let previous: Item | undefined;
  /** The item whose SEQEND the game is looking for. */
  let open: Item | undefined;
  let script: Script | undefined;
  let isUsedUp = false;
  for (const item of items) {
    if (isUsedUp) {
      isUsedUp = false;
      continue;
    }
    if (!open) {
      if (counted++ >= count) break;
      previous = { ...item, name: item.name ?? previous?.name, wall: item.wall ?? previous?.wall };
      isUsedUp = isBare(item);
      if (!isScripted(item) || !item.opener) continue;
      open = previous;
      script = undefined;
    }
    for (const line of item.body) {
      if (contains(line, 'CLASS')) {
        script = loadedScript(open, line);
        if (script) scripts.push(script);
      } else if (!script) break;
      else if (!line.isMissingSpace) script.lines.push(line);
    }
    if (item.closer || !script) open = undefined;
  }
  return scripts;
}
