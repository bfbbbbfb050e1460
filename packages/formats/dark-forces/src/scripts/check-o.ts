import type { Subject } from '@fl/core/format';
import type { LineReading, Report } from '@fl/tfem/internal';
import type { Code } from '../codes';
import type { LevelObjects } from '../schema';
import { SettingChecker } from './check-setting';
import { isLogic, LOGIC_SETTINGS, OBJECT_SETTINGS } from './o-words';
import { DIFFICULTIES, difficultiesOf } from './resolve-o';
import { hasNoSequence, logicOn, type Sequence, sequencesOf, settingUnder } from './sequences';
import { entryFor } from './vocabulary';
import type { Line } from './words';

const PRESENT_KEYS = new Map([
  ['EYE', 'makes the object the camera'],
  ['BOSS', 'makes the object a boss'],
  ['PAUSE', 'makes the object wait for WAKEUP'],
]);

function checkMisplaced(line: Line, logic: string | undefined, settings: SettingChecker, report: Report<Code>): void {
  const [owner] = [...LOGIC_SETTINGS].find(([, keys]) => entryFor(keys, line)) ?? [];
  if (!owner) {
    const known = new Map([...OBJECT_SETTINGS, ...(LOGIC_SETTINGS.get(logic ?? '') ?? [])]);
    settings.unknownKey(line, known, 'an object');
    return;
  }
  const message = `The game ignores ${line.key} ${logic ? `below the logic ${logic}` : 'above the first logic'}.`;
  report.warning('dark-forces/unknown-setting', line.words[0], message, {
    hint: `Move the line below LOGIC: ${owner}, before the next logic starts.`,
  });
}

function checkLines({ lines }: Sequence, settings: SettingChecker, report: Report<Code>): void {
  let logic: string | undefined;
  /** The keys below a misspelled logic fail for that one reason. */
  let isBelowUnknown = false;
  // Any other line cannot be read, and has its own diagnostic.
  for (const line of lines.filter(({ key }) => key !== undefined && !/^(CLASS|POD|SPR|FME|SOUND)$/.test(key))) {
    const entry = settingUnder(logic, line);
    if (entry) settings.arguments(line, entry, isLogic(line.key) ? 'dark-forces/unknown-logic' : undefined);
    else if (!isBelowUnknown) checkMisplaced(line, logic, settings, report);
    if (isLogic(line.key)) {
      isBelowUnknown = logicOn(line) === undefined;
      logic = logicOn(line) ?? logic;
    }
    if (!entry || line.isMissingSpace) continue;
    const effect = PRESENT_KEYS.get(line.key ?? '');
    if (effect) settings.contradicted(line, /^(FALSE|OFF|NO|0)$/, effect);
    else if (line.key === 'MASTER') settings.contradicted(line, /^(ON|TRUE|1)$/, 'starts the generator turned off');
  }
}

function checkSequence(sequence: Sequence, settings: SettingChecker, report: Report<Code>): void {
  const { object, index, lines, obstacles } = sequence;
  const [first] = lines;
  if (difficultiesOf(object.difficulty).length === 0) {
    const message = `With DIFF ${object.difficulty}, the object does not appear at any difficulty.`;
    report.warning('dark-forces/never-appears', ['objects', index, 'difficulty'], message, {
      hint: 'Use 1 for all difficulties, 2 for medium and hard, 3 for hard, -1 for easy, or -2 for easy and medium.',
    });
  }
  if (!first) return;
  if (hasNoSequence(object)) {
    const message = `The game never reads the sequence of a ${object.class.toUpperCase()} object.`;
    report.info('dark-forces/lost-script', first.words[0], message, {
      hint: 'Delete the sequence, or change the class of the object.',
    });
    return;
  }
  // Where there is only one, its own diagnostic says this.
  const [obstacle, another] = obstacles;
  if (obstacle && another) {
    const message = "The game expects SEQ on this line, so it drops the object's sequence.";
    report.warning('dark-forces/lost-script', obstacle.words[0], message, {
      hint: 'Delete the line, or make it a comment.',
    });
  }
  checkLines(sequence, settings, report);
}

const hasPlayer = ({ lines }: Sequence): boolean => lines.some((line) => logicOn(line) === 'PLAYER');
const hasEye = ({ lines }: Sequence): boolean => lines.some(({ key }) => key === 'EYE');

/** A level with no player at all has a diagnostic of its own, and so has an eye that is in no sector. */
function checkEye(sequences: readonly Sequence[], report: Report<Code>): void {
  const player = sequences.find(hasPlayer);
  if (!player) return;
  const lacking = (has: (sequence: Sequence) => boolean): string[] => {
    const covered = new Set(sequences.filter(has).flatMap(({ object }) => difficultiesOf(object.difficulty)));
    return DIFFICULTIES.filter((difficulty) => !covered.has(difficulty));
  };
  const withoutPlayer = lacking(hasPlayer);
  const withoutEye = lacking(hasEye).filter((difficulty) => !withoutPlayer.includes(difficulty));
  if (withoutPlayer.length > 0 && withoutPlayer.length < DIFFICULTIES.length) {
    const message = `On ${withoutPlayer.join(' and ')} difficulty, no object is the player, so the level cannot start.`;
    report.warning('dark-forces/player-count', ['objects', player.index, 'difficulty'], message, { suggestion: '1' });
  }
  if (withoutEye.length === 0) return;
  const when = withoutEye.length === DIFFICULTIES.length ? 'No' : `On ${withoutEye.join(' and ')} difficulty, no`;
  report.warning(
    'dark-forces/no-eye',
    ['objects', player.index],
    `${when} object has EYE, so the game has no camera.`,
    {
      hint: "Add EYE: TRUE to the player's sequence.",
    },
  );
}

/** Checks the logics, settings and difficulties of an O. */
export function checkBehaviour(subject: Subject<LevelObjects, LineReading>, report: Report<Code>): void {
  const settings = new SettingChecker(report);
  const sequences = sequencesOf(subject);
  for (const sequence of sequences) checkSequence(sequence, settings, report);
  checkEye(sequences, report);
}
