// The grammar is stricter than the game in some places and more lenient in others. This puts its verdicts right, and
// leaves the value alone, so that a stored document still fits its file.
import { show } from '@fl/core/format';
import type { LineFault, Reword } from '../reworded';
import { obstacleIn, scriptsOf } from './classes';
import { SETTINGS } from './inf-words';
import { type Item, itemsInLines } from './items';
import { INF_COMMENTS, type Line, linesIn, spelledLike, startOf } from './words';

type Verdict = (fault: LineFault) => LineFault | undefined;

export function describeObstacle(wanted: 'SEQ' | 'CLASS'): { message: string; hint: string } {
  return {
    message: `The game expects ${wanted} on this line, so it drops the whole item.`,
    hint: `Put the ${wanted} line directly below ${wanted === 'SEQ' ? 'ITEM' : 'SEQ'}. If this line is a comment, start it with //.`,
  };
}

function respelled(line: Line, keyword: string, end: number | undefined): LineFault['details'] {
  const text = spelledLike(line.words[0], keyword);
  const edits = [{ start: startOf(line), end: end ?? 0, text }];
  return { hint: `Write ${show(text)}.`, fix: { title: `Change to ${show(text)}`, safe: false, edits } };
}

function readAnyway(line: Line, keyword: 'SEQ' | 'CLASS:'): Verdict {
  const last = keyword === 'SEQ' ? line.words.at(-1) : line.words[0];
  const missed = keyword === 'SEQ' ? 'its sequence' : 'the line';
  const message = `The game reads this as ${keyword}, but fl cannot edit ${missed} while it is written this way.`;
  return (fault) => ({ ...fault, severity: 'info', message, details: respelled(line, keyword, last?.end) });
}

function lacksColon(line: Line): Verdict {
  const [{ upper, end }] = line.words;
  const message = `${upper} needs a colon directly after it, so the game ignores the line.`;
  const [next] = line.arguments;
  const last = next?.text === ':' ? next.end : end;
  return (fault) => ({ ...fault, message, details: respelled(line, `${upper}:`, last) });
}

/** What to say instead of a fault, by the start of its line. */
function verdictsOn(item: Item, verdicts: Map<number, Verdict>): void {
  const { opener, body, closer } = item;
  // Without a SEQ that the grammar knows, every line is out of place for that one reason.
  const isOutside = opener?.words[0].upper !== 'SEQ';
  const ifNotMisplaced: Verdict = (fault) => (fault.code === 'level/misplaced-line' && isOutside ? undefined : fault);
  for (const line of closer ? [...body, closer] : body) verdicts.set(startOf(line), ifNotMisplaced);
  if (opener) verdicts.set(startOf(opener), readAnyway(opener, 'SEQ'));
  for (const { header, kind, lines } of scriptsOf(item)) {
    if (header && header.key === undefined) verdicts.set(startOf(header), readAnyway(header, 'CLASS:'));
    for (const line of lines)
      if (kind && SETTINGS[kind].has(line.words[0].upper)) verdicts.set(startOf(line), lacksColon(line));
  }
  const obstacle = obstacleIn(item);
  if (!obstacle) return;
  const { message, hint } = describeObstacle(obstacle.wanted);
  verdicts.set(startOf(obstacle.line), (fault) => ({ ...fault, message, details: { hint } }));
}

export const asTheGameReads: Reword = (faults, reading, text) => {
  const items = itemsInLines(linesIn(text, INF_COMMENTS));
  const verdicts = new Map<number, Verdict>();
  for (const item of items) verdictsOn(item, verdicts);
  const unread = new Set(reading.unread.map(({ start }) => start));
  return faults.flatMap((fault): LineFault | LineFault[] => {
    if (fault.code === 'level/missing-line' && fault.details?.hint?.includes('ITEMS') && items.length > 0)
      return { ...fault, severity: 'error', message: 'The file has no ITEMS line, so the level has no scripts.' };
    const isUnread = unread.has(fault.where.start) && /^level\/(bad|misplaced)-line$/.test(fault.code);
    const verdict = isUnread ? verdicts.get(fault.where.start) : undefined;
    return verdict ? (verdict(fault) ?? []) : fault;
  });
};
