// The grammar of INF is stricter than the game in some places, and more lenient in others. This file corrects what is
// reported there. It does not change the value, so that a stored document still matches its file.
import { show } from '@fl/core/format';
import type { LineProblem, Review } from '@fl/tfem/internal';
import { obstacleIn, scriptsOf } from './classes';
import { SETTINGS } from './inf-words';
import { type Item, itemsInLines } from './items';
import { INF_COMMENTS, inCaseOf, type Line, linesIn, startOf } from './words';

type Correction = ReturnType<Review>;

export function describeObstacle(wanted: 'SEQ' | 'CLASS'): { message: string; hint: string } {
  return {
    message: `The game expects ${wanted} on this line, so it drops the whole item.`,
    hint: `Put the ${wanted} line directly below ${wanted === 'SEQ' ? 'ITEM' : 'SEQ'}. If this line is a comment, start it with //.`,
  };
}

/** Replaces all that a problem says. */
function sayInstead(message: string, details: LineProblem['details'], severity?: LineProblem['severity']): Correction {
  return (problem) => ({ ...problem, severity: severity ?? problem.severity, message, outcome: undefined, details });
}

/** A hint and a fix that replace the start of a line, up to `end`, with a keyword. */
function rewriteAs(line: Line, keyword: string, end: number | undefined): LineProblem['details'] {
  const text = inCaseOf(line.words[0], keyword);
  const edits = [{ start: startOf(line), end: end ?? 0, text }];
  return { hint: `Write ${show(text)}.`, fix: { title: `Change to ${show(text)}`, safe: false, edits } };
}

function readAnyway(line: Line, keyword: 'SEQ' | 'CLASS:'): Correction {
  const last = keyword === 'SEQ' ? line.words.at(-1) : line.words[0];
  const missed = keyword === 'SEQ' ? 'its sequence' : 'the line';
  const message = `The game reads this as ${keyword.replace(':', '')}, but fl cannot edit ${missed} while it is written this way.`;
  return sayInstead(message, rewriteAs(line, keyword, last?.end), 'info');
}

function missingColon(line: Line): Correction {
  const [{ upper, end }] = line.words;
  const message = `${upper} has no colon directly after it, so the game ignores the line.`;
  const [next] = line.arguments;
  const last = next?.text === ':' ? next.end : end;
  return sayInstead(message, rewriteAs(line, `${upper}:`, last));
}

const dropIfMisplaced: Correction = (problem) => (problem.code === 'level/misplaced-line' ? undefined : problem);

/** Adds the corrections for an item's lines, by the offset where each line starts. */
function addCorrections(item: Item, corrections: Map<number, Correction>): void {
  const { opener, body, closer } = item;
  // Without a SEQ that the grammar knows, every line is misplaced for that one reason.
  if (opener?.words[0].upper !== 'SEQ') {
    for (const line of closer ? [...body, closer] : body) corrections.set(startOf(line), dropIfMisplaced);
  }
  if (opener) corrections.set(startOf(opener), readAnyway(opener, 'SEQ'));
  for (const { header, kind, lines } of scriptsOf(item)) {
    if (header && header.key === undefined) corrections.set(startOf(header), readAnyway(header, 'CLASS:'));
    for (const line of lines)
      if (kind && SETTINGS[kind].has(line.words[0].upper)) corrections.set(startOf(line), missingColon(line));
  }
  const obstacle = obstacleIn(item);
  if (!obstacle) return;
  const { message, hint } = describeObstacle(obstacle.wanted);
  corrections.set(startOf(obstacle.line), sayInstead(message, { hint }));
}

/** Reports the unread lines of an INF as the game treats them. */
export const reviewScripts: Review = ({ tree }) => {
  const items = itemsInLines(linesIn(tree.text, INF_COMMENTS));
  const corrections = new Map<number, Correction>();
  for (const item of items) addCorrections(item, corrections);
  return (problem) => {
    if (problem.missingKeyword === 'ITEMS' && items.length > 0) {
      const message = 'The file has no ITEMS line, so the level has no scripts.';
      return { ...problem, severity: 'error', message, outcome: undefined };
    }
    const correct = problem.unread && corrections.get(problem.where.start);
    return correct ? correct(problem) : problem;
  };
};
