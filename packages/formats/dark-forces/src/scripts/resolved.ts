// What `resolve` returns for an INF and an O. Keywords are in capitals and names are as written. A key that is left out
// keeps the game's default for that type.
import type { LevelObjects, LevelScripts } from '../schema';

/** A sector, or one of its walls. */
export interface ScriptTarget {
  sector: string;
  wall?: number;
}

/** What an elevator or a trigger sends. A word that the game does not know has become `M_TRIGGER`. */
export type ScriptMessage =
  | {
      type:
        | 'M_TRIGGER'
        | 'NEXT_STOP'
        | 'PREV_STOP'
        | 'MASTER_ON'
        | 'MASTER_OFF'
        | 'LIGHTS'
        | 'CAMERA'
        | 'DONE'
        | 'WAKEUP';
      event?: number;
    }
  | { type: 'GOTO_STOP'; stop: number }
  | { type: 'SET_BITS' | 'CLEAR_BITS'; word: number; bits: number }
  | { type: 'COMPLETE'; goal: number };

/** One stop of an elevator, with all that happens on reaching it. */
export interface ElevatorStop {
  /** Heights point up here, unlike in a LEV. */
  position:
    | { kind: 'absolute' | 'relative'; value: number }
    | { kind: 'sector'; sector: string }
    | { kind: 'built-in' };
  /** In seconds. A built-in stop has that of its type. */
  wait?: number | 'HOLD' | 'TERMINATE' | 'COMPLETE';
  /** One for `SYSTEM` has no target. */
  messages: (ScriptMessage & { target?: ScriptTarget })[];
  page?: string;
  adjoins: [Required<ScriptTarget>, Required<ScriptTarget>][];
  textures: { side: 'floor' | 'ceiling'; sector: string }[];
  scriptCalls: { name: string; arguments: string[] }[];
}

/** A sound's file, or `false` for silence. */
type Sound = string | false;

/** A script that changes its sector from one stop to the next, such as a lift or a door. */
export interface Elevator {
  sector: string;
  type: string;
  /** Which half of a `DOOR_MID` it is. */
  part?: 'upper' | 'lower';
  isOn: boolean;
  stops: ElevatorStop[];
  start: number;
  speed?: number;
  angle?: number;
  center?: [x: number, z: number];
  flags?: number;
  key?: 'RED' | 'YELLOW' | 'BLUE';
  eventMask?: number;
  entityMask?: number;
  slaves: { sector: string; angle: number }[];
  sounds: { start?: Sound; moving?: Sound; end?: Sound };
}

/** A sector or wall that sends a message when an event happens. */
export interface Trigger extends ScriptTarget {
  type: 'STANDARD' | 'SWITCH1' | 'TOGGLE' | 'SINGLE';
  isOn: boolean;
  /** `SYSTEM` is left out. */
  clients: (ScriptTarget & { eventMask?: number })[];
  message: ScriptMessage;
  event?: number;
  eventMask?: number;
  entityMask?: number;
  /** The number of a text in TEXT.MSG. */
  text?: number;
  sound?: Sound;
}

/** A sector that moves objects to another. */
export interface Teleporter {
  sector: string;
  type: 'CHUTE' | 'BASIC';
  target?: string;
  /** Y points down. */
  move?: { position: [x: number, y: number, z: number]; yaw: number };
}

/** An INF file, with the scripts that the game loads from it. */
export interface ResolvedScripts extends LevelScripts {
  elevators: Elevator[];
  triggers: Trigger[];
  teleporters: Teleporter[];
}

/** One behaviour of an object. */
export type Logic =
  | { kind: 'player' | 'anim' }
  | { kind: 'enemy' | 'item'; name: string }
  | { kind: 'update'; flags?: number; pitchRate?: number; yawRate?: number; rollRate?: number }
  | { kind: 'key'; motions: { file: string; id?: string }[]; isPaused: boolean; frameRate?: number }
  | { kind: 'dispatch'; plugins: string[] }
  | {
      kind: 'generator';
      enemy: string;
      isOn: boolean;
      delay?: number;
      interval?: number;
      minDistance?: number;
      maxDistance?: number;
      maxAlive?: number;
      total?: number;
      wanderTime?: number;
    };

export type Difficulty = 'easy' | 'medium' | 'hard';

/** What the game makes of an object's DIFF and sequence. */
export interface Behaviour {
  difficulties: Difficulty[];
  logics: Logic[];
  isEye: boolean;
  isBoss: boolean;
  radius?: number;
  height?: number;
}

/** The fields that a short line leaves out. */
type Defaulted = Required<Pick<LevelObjects['objects'][number], 'yaw' | 'roll' | 'difficulty' | 'sequence'>>;

/** An O, with the behaviour of each object. */
export interface ResolvedObjects extends LevelObjects {
  objects: (Defaulted & LevelObjects['objects'][number] & Behaviour)[];
}
