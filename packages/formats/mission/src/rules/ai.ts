// The behaviours that an object's `ai` can name, with the arguments that the game's controller factory requires.
import type { Path } from '@fl/core';
import { nearest, show } from '@fl/core/format';
import { firstWord, readAi, readNumber } from '../phrases';
import type { Report } from './rule';

interface Argument {
  name: string;
  /** What it must be, in words. */
  wanted: string;
  fits(word: string): boolean;
}

interface Behaviour {
  required: readonly Argument[];
  optional: readonly Argument[];
}

function number(name: string, wanted = 'a number', isInRange = (_: number) => true): Argument {
  const fits = (word: string): boolean => {
    const value = readNumber(word);
    return value !== undefined && isInRange(value);
  };
  return { name, wanted, fits };
}

const numbers = (names: string) => names.split(' ').map((name) => number(name));
const positives = (names: string) => names.split(' ').map((name) => number(name, 'above 0', (value) => value > 0));
const count = (name: string, wanted: string, most = 2 ** 32 - 1): Argument => ({
  name,
  wanted,
  fits: (word) => /^\d+$/.test(word) && Number(word) <= most,
});
const oneOf = (name: string, words: readonly string[]): Argument => ({
  name,
  wanted: `one of ${words.join(', ')}`,
  fits: (word) => words.includes(word),
});

const POINT = numbers('X Y Z');
const ENTITY = count('N', 'the index of an entity in the running game, not the id of an object');
const SLOT = count('SLOT', 'a whole number');
const DIRECTION = oneOf('DIRECTION', ['cw', 'ccw']);
const FLOCK = numbers('NEIGHBOUR_RADIUS SEPARATION THROTTLE');
const ORDERS = ['attack_my_target', 'engage_bandits', 'rejoin', 'cover_me', 'hold_fire', 'return_to_base'];

const takes = (required: readonly Argument[], ...optional: Argument[]): Behaviour => ({ required, optional });
const onEntity = (...optional: Argument[]) => takes([ENTITY], ...optional);

const BEHAVIOURS = new Map(
  Object.entries({
    lua: takes([{ name: 'SCRIPT', wanted: 'the name of a script', fits: () => true }]),
    sam: takes(
      [],
      ...positives('RANGE CONE INTERVAL'),
      number('ELEVATION', 'from 0 to 89', (value) => value >= 0 && value <= 89),
    ),
    aaa: takes([], ...positives('RANGE CONE MUZZLE_SPEED LETHAL_RADIUS')),
    loiter: takes([], ...POINT, ...numbers('RADIUS ALT THROTTLE'), DIRECTION),
    waypoint: takes(POINT),
    ballistic: takes(
      POINT,
      count('WARHEADS', 'a whole number up to 64', 64),
      number('SPREAD', 'at least 0', (value) => value >= 0),
    ),
    swarm: takes(POINT, ...FLOCK),
    swarm_follow: onEntity(...FLOCK),
    immelmann: takes([], ...numbers('PULL_TIME ROLL_TIME')),
    split_s: takes([], ...numbers('ROLL_TIME PULL_TIME')),
    wingman: takes([ENTITY, oneOf('COMMAND', ORDERS)], SLOT),
    pursuit: onEntity(),
    evade: onEntity(),
    break: onEntity(number('ROLL_TIME')),
    lead: onEntity(number('GAIN')),
    lag: onEntity(number('FRACTION')),
    guns: onEntity(...positives('MUZZLE_SPEED LETHAL_RADIUS')),
    high_yo_yo: onEntity(...numbers('CLIMB_TIME REACQUIRE_TIME')),
    low_yo_yo: onEntity(...numbers('DIVE_TIME PULL_TIME')),
    dynamic_loiter: onEntity(...numbers('RADIUS THROTTLE'), DIRECTION),
    patrol_attack: onEntity(...numbers('RANGE RETREAT_HP')),
    escort: onEntity(number('STANDOFF')),
    formation: onEntity(SLOT, ...numbers('LATERAL AFT')),
  }),
);

function usageOf(name: string, { required, optional }: Behaviour): string {
  const names = (list: readonly Argument[]) => list.map((argument) => argument.name);
  const rest = optional.length > 0 ? [`[${names(optional).join(' ')}]`] : [];
  return [name, ...names(required), ...(name === 'waypoint' ? ['… [--loop]'] : rest)].join(' ');
}

/** Why the game cannot create a controller from these arguments, if it cannot. The game ignores extra arguments. */
function findArgumentProblem(
  name: string,
  { required, optional }: Behaviour,
  written: readonly string[],
): string | undefined {
  const isRoute = name === 'waypoint';
  const words = isRoute ? written.filter((word) => word !== '--loop') : written;
  if (name === 'loiter' && words.length < POINT.length) return undefined;
  const all = [...required, ...optional];
  for (const [index, word] of words.entries()) {
    const argument = all[isRoute ? index % all.length : index];
    if (argument && !argument.fits(word)) return `${argument.name} is ${show(word)}, but must be ${argument.wanted}`;
  }
  const given = isRoute && words.length > 0 ? words.length % all.length || all.length : words.length;
  const absent = required[given];
  return absent && `${absent.name} is missing`;
}

/** Checks the `ai` of one object. */
export function checkAi(ai: string, path: Path, report: Report): void {
  const { text: name, within } = firstWord(ai);
  const behaviour = BEHAVIOURS.get(name);
  if (name === '') {
    report.warning('mission/bad-ai', path, 'ai is empty, so it selects no behaviour.', {
      hint: "Write a behaviour, or remove the key to use the entity's ai_script.",
    });
  } else if (!behaviour) {
    const suggestion = nearest(name, BEHAVIOURS.keys());
    const hint = suggestion ? undefined : `To run a script, write ${show(`lua ${name}`)}.`;
    const message = `${show(name)} is not a known AI behaviour, so the object may have no AI.`;
    report.warning('mission/bad-ai', { path, within }, message, { suggestion, hint });
  } else {
    const problem = findArgumentProblem(name, behaviour, ai.slice(within[1]).match(/\S+/g) ?? []);
    const hint = `Write "${usageOf(name, behaviour)}".`;
    if (problem)
      report.error('mission/bad-ai', path, `${problem}. The game creates no ${name} controller for this object.`, {
        hint,
      });
    else if (!readAi(ai))
      report.warning(
        'mission/bad-ai',
        path,
        `${show(ai)} does not match the documented form of ${name}, so the game may misread it.`,
        { hint },
      );
  }
}
