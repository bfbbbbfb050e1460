import { nearest, type Subject, show } from '@fl/core/format';
import { type LineReading, type Report, wholeValue } from '@fl/tfem/internal';
import type { Code } from '../codes';
import { declaredCount, endOfCounted } from './counted';
import type { GameTexts, LevelGoals, LevelList } from './schema';

const MOST_LEVELS = 14;
const GOAL_KINDS = ['ITEM', 'TRIG'];
const GOAL_NUMBERS = 10;
const LONGEST_TEXT = 80;

const isGoalNumber = (number: number): boolean => number >= 0 && number < GOAL_NUMBERS;

/** Whether the game keeps a line of a GOL. */
export function isLoadedGoal({ kind, number }: LevelGoals['goals'][number]): boolean {
  return GOAL_KINDS.includes(kind) && isGoalNumber(number);
}

export function checkGoals(subject: Subject<LevelGoals, LineReading>, report: Report<Code>): void {
  for (const [index, { kind, number }] of wholeValue(subject).goals.entries()) {
    if (!GOAL_KINDS.includes(kind)) {
      const message = `The kind of a goal must be ITEM or TRIG, not ${show(kind)}, so the game skips this line.`;
      const suggestion = GOAL_KINDS.find((known) => kind.startsWith(known)) ?? nearest(kind, GOAL_KINDS);
      report.warning('dark-forces/bad-goal', ['goals', index, 'kind'], message, {
        suggestion,
        hint: suggestion ? undefined : 'Write ITEM for a pickup, or TRIG for a COMPLETE message.',
      });
    } else if (!isGoalNumber(number)) {
      report.warning(
        'dark-forces/bad-goal',
        ['goals', index, 'number'],
        `${kind} ${number} is out of range, so the game skips this goal.`,
        {
          hint: `Use a number from 0 to ${GOAL_NUMBERS - 1}.`,
        },
      );
    }
  }
}

/** The entries of a JEDI.LVL that the game loads. */
export function listedLevels(subject: Subject<LevelList, LineReading>): readonly LevelList['levels'][number][] {
  const count = declaredCount(subject.reading, subject.document.text, 'levels');
  return wholeValue(subject).levels.slice(0, Math.min(count, MOST_LEVELS));
}

export function checkLevelList(subject: Subject<LevelList, LineReading>, report: Report<Code>): void {
  const { reading, document } = subject;
  const { text } = document;
  if (Math.min(declaredCount(reading, text, 'levels'), wholeValue(subject).levels.length) > MOST_LEVELS) {
    const message = `The game supports only ${MOST_LEVELS} levels, and ignores the rest.`;
    report.warning('dark-forces/engine-limit', ['levels', MOST_LEVELS], message, {
      hint: 'Split the mod into smaller mods.',
    });
  }
  const comment = /^[ \t]*(\/\/)/dm.exec(text.slice(0, endOfCounted(reading, text, 'levels') ?? 0))?.indices?.[1];
  if (!comment) return;
  const [start, end] = comment;
  report.error(
    'level/bad-line',
    { start, end },
    '// does not start a comment in this file, so the game reads this line as data.',
    {
      hint: 'Or move the line below the last level.',
      suggestion: '#',
    },
  );
}

/** The entries of a TEXT.MSG that are within its count. */
export function countedTexts(subject: Subject<GameTexts, LineReading>): readonly GameTexts['texts'][number][] {
  return wholeValue(subject).texts.slice(0, declaredCount(subject.reading, subject.document.text, 'texts'));
}

/** As much of a text as the player sees. */
export function shownPart(text: string): string {
  return text.replace(/#.*/s, '').slice(0, LONGEST_TEXT);
}

export function checkTexts(subject: Subject<GameTexts, LineReading>, report: Report<Code>): void {
  const { version } = subject.value;
  if (version !== undefined && !/^0*1\.0+$/.test(version)) {
    const message = `The version is ${show(version)}, but the game loads only MSG 1.0.`;
    report.error('dark-forces/wrong-version', ['version'], message, { suggestion: '1.0' });
  }
  const firsts = new Map<number, number>();
  for (const [index, { id, text }] of countedTexts(subject).entries()) {
    const first = firsts.get(id);
    if (first !== undefined) {
      const message = `An earlier text has the number ${id}, so this one is never shown.`;
      report.warning('dark-forces/hidden-text', ['texts', index, 'id'], message, {
        hint: 'Give it another number, or delete one of them.',
        related: [{ where: ['texts', first, 'id'], message: 'The earlier text.' }],
      });
      continue;
    }
    firsts.set(id, index);
    const { length } = shownPart(text);
    if (text.slice(length).trim() === '') continue;
    const cause =
      length < LONGEST_TEXT
        ? 'reads # as the start of a comment, even inside quotes'
        : `shows only ${LONGEST_TEXT} characters`;
    const where = { path: ['texts', index, 'text'], within: [length, text.length] as const };
    report.warning('dark-forces/hidden-text', where, `The game ${cause}, so this part is cut off.`, {
      hint: length < LONGEST_TEXT ? 'Remove the #.' : 'Shorten the text.',
    });
  }
}
