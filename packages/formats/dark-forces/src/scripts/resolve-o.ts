import type { Frozen } from '@fl/core';
import type { Subject } from '@fl/core/format';
import { type LineReading, wholeValue } from '@fl/tfem/internal';
import type { LevelObjects } from '../schema';
import { ENEMIES, ITEMS } from './o-words';
import type { Behaviour, Difficulty, Logic, ResolvedObjects } from './resolved';
import { hasNoSequence, logicOn, type Sequence, sequencesOf } from './sequences';
import { integerIn, type Line, numberIn, type Word } from './words';

export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

const GENERATOR_NUMBERS = new Map([
  ['DELAY', 'delay'],
  ['INTERVAL', 'interval'],
  ['MIN_DIST', 'minDistance'],
  ['MAX_DIST', 'maxDistance'],
  ['MAX_ALIVE', 'maxAlive'],
  ['NUM_TERMINATE', 'total'],
  ['WANDER_TIME', 'wanderTime'],
]);
const RATES = new Map([
  ['D_PITCH', 'pitchRate'],
  ['D_YAW', 'yawRate'],
  ['D_ROLL', 'rollRate'],
]);

/** The difficulties at which an object with this DIFF appears. */
export function difficultiesOf(code = 0): Difficulty[] {
  return DIFFICULTIES.filter((_, index) => (code < 0 ? index + 1 <= -code : index + 1 >= code));
}

function logicOf(name: string, second: Word | undefined): Logic {
  if (ENEMIES.has(name)) return { kind: 'enemy', name };
  if (ITEMS.has(name)) return { kind: 'item', name };
  if (name === 'ITEM') return { kind: 'item', name: second && ITEMS.has(second.upper) ? second.upper : 'PLANS' };
  if (name === 'GENERATOR') return { kind: 'generator', enemy: second?.upper ?? '', isOn: true };
  if (name === 'KEY') return { kind: 'key', motions: [], isPaused: false };
  if (name === 'DISPATCH') return { kind: 'dispatch', plugins: [] };
  if (name === 'UPDATE') return { kind: 'update' };
  return { kind: name === 'PLAYER' ? 'player' : 'anim' };
}

function applyToLogic(logic: Logic, { key = '', arguments: words }: Line): void {
  const [first, second] = words;
  if (logic.kind === 'generator') {
    const name = GENERATOR_NUMBERS.get(key);
    if (name) Object.assign(logic, { [name]: integerIn(first) });
    else if (key === 'MASTER') logic.isOn = false;
  } else if (logic.kind === 'update') {
    const name = RATES.get(key);
    if (name) Object.assign(logic, { [name]: numberIn(first) });
    else if (key === 'FLAGS') logic.flags = integerIn(first);
  } else if (logic.kind === 'key') {
    const motion = { file: first?.text ?? '', ...(second && { id: second.text.replaceAll('"', '') }) };
    if (key === 'VUE') logic.motions = [motion];
    else if (key === 'VUE_APPEND') logic.motions.push(motion);
    else if (key === 'PAUSE') logic.isPaused = true;
    else if (key === 'FRAME_RATE') logic.frameRate = numberIn(first);
  } else if (logic.kind === 'dispatch' && key === 'PLUGIN')
    logic.plugins.push(words.map(({ upper }) => upper).join(' '));
}

/** What the game makes of an object. */
export function behaviourOf({ object, lines, obstacles }: Sequence): Behaviour {
  const difficulties = difficultiesOf(object.difficulty);
  const behaviour: Behaviour = { difficulties, logics: [], isEye: false, isBoss: false };
  if (obstacles.length > 0 || hasNoSequence(object)) return behaviour;
  for (const line of lines.filter(({ isMissingSpace }) => !isMissingSpace)) {
    const [first, second] = line.arguments;
    const name = logicOn(line);
    const latest = behaviour.logics.at(-1);
    if (name) behaviour.logics.push(logicOf(name, second));
    else if (line.key === 'EYE') behaviour.isEye = true;
    else if (line.key === 'BOSS') behaviour.isBoss = true;
    else if (line.key === 'RADIUS') behaviour.radius = numberIn(first);
    else if (line.key === 'HEIGHT') behaviour.height = numberIn(first);
    else if (latest) applyToLogic(latest, line);
  }
  return behaviour;
}

export function resolveObjects(subject: Subject<LevelObjects, LineReading>): Frozen<ResolvedObjects> {
  const objects = sequencesOf(subject)
    .filter(({ object }) => object.class !== '')
    .map((sequence) => ({
      yaw: 0,
      roll: 0,
      difficulty: 0,
      sequence: [],
      ...sequence.object,
      ...behaviourOf(sequence),
    }));
  return { ...wholeValue(subject), objects };
}
