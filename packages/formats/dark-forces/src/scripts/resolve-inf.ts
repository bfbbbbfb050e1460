import type { Frozen } from '@fl/core';
import type { Subject } from '@fl/core/format';
import { type LineReading, wholeValue } from '@fl/tfem/internal';
import { declaredCount } from '../mission/counted';
import { isNumericPosition, targetIn } from '../references';
import type { LevelScripts } from '../schema';
import { loadedScripts, type Script } from './classes';
import { type ReadElevator, readElevators, stopReached } from './elevators';
import { ELEVATOR_MESSAGES, KEYS, ROTATING, TRIGGER_MESSAGES, TRIGGER_TYPES, WAITS } from './inf-words';
import { itemsOf } from './items';
import type {
  Elevator,
  ElevatorStop,
  ResolvedScripts,
  ScriptMessage,
  ScriptTarget,
  Teleporter,
  Trigger,
} from './resolved';
import type { Vocabulary } from './vocabulary';
import { integerIn, type Line, numberIn, partOf, type Word } from './words';

type Wait = NonNullable<ElevatorStop['wait']>;

const EVERYTHING = 0xffff_ffff;
const DEFAULT_WAIT = 4;
const SOUND_SLOTS = ['start', 'moving', 'end'] as const;

const textIn = (word: Word | undefined): string => word?.text ?? '';
const maskIn = (word: Word | undefined): number => (textIn(word).startsWith('*') ? EVERYTHING : integerIn(word) >>> 0);
const soundIn = (word: Word | undefined): string | false => /^\D/.test(textIn(word)) && textIn(word);

function targetOf(word: Word | undefined): ScriptTarget | undefined {
  const { name, wall } = targetIn(word) ?? {};
  return name && { sector: name.text, ...(wall && integerIn(wall) !== -1 && { wall: integerIn(wall) }) };
}

function messageOf([word, first, second]: readonly Word[], known: Vocabulary): ScriptMessage {
  const type = (word && known.has(word.upper) ? word.upper : 'M_TRIGGER') as ScriptMessage['type'];
  if (type === 'GOTO_STOP') return { type, stop: integerIn(first) };
  if (type === 'COMPLETE') return { type, goal: integerIn(first) };
  if (type === 'SET_BITS' || type === 'CLEAR_BITS')
    return { type, word: integerIn(first), bits: integerIn(second) >>> 0 };
  return first && known === ELEVATOR_MESSAGES ? { type, event: integerIn(first) >>> 0 } : { type };
}

/** The wait of each STOP line. An unknown one repeats the last that was read, in whatever script. */
function waitsIn(scripts: readonly Script[]): Map<Line, Wait> {
  const waits = new Map<Line, Wait>();
  let last: Wait = 0;
  for (const line of scripts.flatMap(({ kind, lines }) => (kind === 'elevator' ? lines : []))) {
    const [, wait] = line.arguments;
    if (line.key !== 'STOP' || !wait) continue;
    if (WAITS.has(wait.upper)) last = wait.upper as Wait;
    else if (/^[-\d.]/.test(wait.text)) last = numberIn(wait);
    waits.set(line, last);
  }
  return waits;
}

function positionOf(word: Word | undefined, type: string): ElevatorStop['position'] {
  if (word && !isNumericPosition(word)) return { kind: 'sector', sector: word.text };
  const isRelative = word?.text.startsWith('@') && !ROTATING.has(type);
  return word && isRelative
    ? { kind: 'relative', value: numberIn(partOf(word, 1)) }
    : { kind: 'absolute', value: numberIn(word) };
}

function addToStop(stop: ElevatorStop, { key, arguments: [, ...words] }: Line): void {
  const [first, second, third, fourth] = words;
  if (key === 'MESSAGE') {
    const target = targetOf(first);
    stop.messages.push({ ...messageOf(words.slice(1), ELEVATOR_MESSAGES), ...(target && { target }) });
  } else if (key === 'PAGE') stop.page = textIn(first);
  else if (key === 'SCRIPTCALL') stop.scriptCalls.push({ name: textIn(first), arguments: words.slice(1).map(textIn) });
  else if (key === 'TEXTURE')
    stop.textures.push({ side: first?.upper.startsWith('C') ? 'ceiling' : 'floor', sector: textIn(second) });
  else if (key === 'ADJOIN') {
    stop.adjoins.push([
      { sector: textIn(first), wall: integerIn(second) },
      { sector: textIn(third), wall: integerIn(fourth) },
    ]);
  }
}

function applyToElevator(elevator: Elevator, line: Line, stopsAbove: number): void {
  const [first, second] = line.arguments;
  switch (line.key) {
    case 'START':
      elevator.start = stopReached(integerIn(first), elevator.stops.length) ?? 0;
      break;
    case 'SPEED':
      elevator.speed = numberIn(first);
      break;
    case 'ANGLE':
      elevator.angle = numberIn(first);
      break;
    case 'CENTER':
      elevator.center = [numberIn(first), numberIn(second)];
      break;
    case 'FLAGS':
      elevator.flags = integerIn(first);
      break;
    case 'KEY':
      if (first && KEYS.has(first.upper)) elevator.key = first.upper as NonNullable<Elevator['key']>;
      break;
    case 'SLAVE':
      elevator.slaves.push({ sector: textIn(first), angle: numberIn(second) });
      break;
    case 'SOUND': {
      const slot = SOUND_SLOTS[integerIn(first) - 1];
      if (slot) elevator.sounds[slot] = soundIn(second);
      break;
    }
    case 'MASTER':
      elevator.isOn = false;
      break;
    case 'EVENT_MASK':
      elevator.eventMask = maskIn(first);
      break;
    case 'ENTITY_MASK':
    case 'OBJECT_MASK':
      elevator[textIn(first).startsWith('*') ? 'entityMask' : 'eventMask'] = maskIn(first);
      break;
    default: {
      const stop = elevator.stops[stopReached(integerIn(first), stopsAbove) ?? -1];
      if (stop) addToStop(stop, line);
    }
  }
}

function elevatorOf({ script, part, stops, settings }: ReadElevator, waits: ReadonlyMap<Line, Wait>): Elevator {
  const type = script.type?.upper ?? '';
  const stopOf = (line: Line | undefined): ElevatorStop => ({
    position: line ? positionOf(line.arguments[0], type) : { kind: 'built-in' },
    ...(line && { wait: waits.get(line) ?? DEFAULT_WAIT }),
    messages: [],
    adjoins: [],
    textures: [],
    scriptCalls: [],
  });
  const elevator: Elevator = {
    sector: textIn(script.item.name),
    type,
    ...(part && { part }),
    isOn: true,
    stops: stops.map(stopOf),
    start: 0,
    slaves: [],
    sounds: {},
  };
  for (const { line, stopsAbove } of settings) applyToElevator(elevator, line, stopsAbove);
  return elevator;
}

function triggerOf({ item, kind, type, lines }: Script): Trigger {
  const isLine = kind === 'line trigger';
  const trigger: Trigger = {
    sector: textIn(item.name),
    ...(isLine && { wall: integerIn(item.wall) }),
    type: isLine && type && TRIGGER_TYPES.has(type.upper) ? (type.upper as Trigger['type']) : 'STANDARD',
    isOn: true,
    clients: [],
    message: { type: 'M_TRIGGER' },
  };
  for (const { key, arguments: words } of lines) {
    const [first, second] = words;
    const client = key === 'CLIENT' && targetOf(first);
    if (client) trigger.clients.push(second ? { ...client, eventMask: integerIn(second) >>> 0 } : client);
    else if (key === 'MESSAGE') trigger.message = messageOf(words, TRIGGER_MESSAGES);
    else if (key === 'MASTER') trigger.isOn = false;
    else if (key === 'EVENT') trigger.event = integerIn(first) >>> 0;
    else if (key === 'EVENT_MASK') trigger.eventMask = maskIn(first);
    else if (key === 'ENTITY_MASK' || key === 'OBJECT_MASK') trigger.entityMask = maskIn(first);
    else if (key === 'TEXT' && /^0*[1-9]/.test(textIn(first))) trigger.text = integerIn(first);
    else if (key === 'SOUND' && isLine) trigger.sound = soundIn(first);
  }
  return trigger;
}

function teleporterOf({ item, type, lines }: Script): Teleporter {
  const teleporter: Teleporter = { sector: textIn(item.name), type: type?.upper as Teleporter['type'] };
  for (const { key, arguments: words } of lines) {
    const [x = 0, y = 0, z = 0, yaw = 0] = words.map(numberIn);
    if (key === 'TARGET') teleporter.target = textIn(words[0]);
    else if (key === 'MOVE') teleporter.move = { position: [x, y, z], yaw };
  }
  return teleporter;
}

export function resolveScripts(subject: Subject<LevelScripts, LineReading>): Frozen<ResolvedScripts> {
  const file = wholeValue(subject);
  const count =
    Number.parseFloat(file.version) === 1 ? declaredCount(subject.reading, subject.document.text, 'items') : 0;
  const scripts = loadedScripts(itemsOf(subject), count);
  const waits = waitsIn(scripts);
  return {
    ...file,
    elevators: readElevators(scripts).all.map((elevator) => elevatorOf(elevator, waits)),
    triggers: scripts.filter(({ kind }) => kind?.endsWith('trigger')).map(triggerOf),
    teleporters: scripts.filter(({ kind }) => kind === 'teleporter').map(teleporterOf),
  };
}
