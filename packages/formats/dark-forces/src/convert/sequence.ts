import { equal, type Frozen } from '@fl/core';
import { type Sound, spellNumber } from '@fl/core/format';
import type { MapObject } from '@fl/tfem';
import { narrowed, objectField, readScalar, withoutDefaults } from '@fl/tfem/internal';
import type { Setting } from '../schema';
import { isLogic } from '../scripts/o-words';

/** The keys of a TFEM object that come from its sequence. */
export type Behaviour = Pick<MapObject, 'Eye' | 'Boss' | 'Logic' | 'Generator' | 'Animation' | 'Extra'> & {
  Physics?: { Radius?: number; Height?: number };
};

type BlockKind = 'Logic' | 'Generator' | 'Animation';
type Block = Record<string, unknown> & { Extra?: string[] };

/** How one key of a sequence is kept in a block. */
interface Mapping {
  /** The block's keys for it; `undefined` when they cannot store this value. */
  read(value: Setting['value']): Block | undefined;
  write(block: Readonly<Record<string, unknown>>): Setting['value'] | undefined;
}

const numeric = (key: string, isValid: (value: number) => boolean = Number.isFinite): Mapping => ({
  read: (value) => (typeof value === 'number' && isValid(value) ? { [key]: value } : undefined),
  write: (block) => block[key] as number | undefined,
});
const integer = (key: string): Mapping => numeric(key, (value) => value === (value | 0));

/** The game looks only at whether the key is there. */
const present = (key: string, meaning: boolean, word: string): Mapping => ({
  read: () => ({ [key]: meaning }),
  write: (block) => (block[key] === meaning ? word : undefined),
});

const vue = (key: string): Mapping => ({
  read(value) {
    const [, Name, Xform] = /^([^\s"]+)(?:\s+"([^"]*)")?$/.exec(String(value)) ?? [];
    return Name === undefined ? undefined : { [key]: { Name, Xform } };
  },
  write(block) {
    const { Name, Xform } = (block[key] ?? {}) as { Name?: string; Xform?: string };
    return Name && (Xform === undefined ? Name : `${Name} "${Xform}"`);
  },
});

const UPDATE_BITS = Object.entries({
  Flag_Gravity: 2,
  Flag_AnimatePitch: 8,
  Flag_AnimateYaw: 16,
  Flag_AnimateRoll: 32,
});

const updateFlags: Mapping = {
  read(value) {
    const block = Object.fromEntries(UPDATE_BITS.map(([key, bit]) => [key, (Number(value) & bit) !== 0]));
    return (updateFlags.write(block) ?? 0) === value ? block : undefined;
  },
  write: (block) => UPDATE_BITS.reduce((bits, [key, bit]) => (block[key] ? bits | bit : bits), 0) || undefined,
};

/** In the order that they are written in. */
const KEYS: Record<BlockKind, Record<string, Mapping>> = {
  Logic: {
    FLAGS: updateFlags,
    D_PITCH: numeric('DeltaPitch'),
    D_YAW: numeric('DeltaYaw'),
    D_ROLL: numeric('DeltaRoll'),
  },
  Generator: {
    DELAY: numeric('Delay'),
    INTERVAL: numeric('Interval'),
    NUM_TERMINATE: integer('NumTerminate'),
    MAX_ALIVE: integer('MaxAlive'),
    MAX_DIST: numeric('MaxDist'),
    MIN_DIST: numeric('MinDist'),
    WANDER_TIME: numeric('WanderTime'),
    MASTER: present('Master', false, 'OFF'),
  },
  Animation: {
    PAUSE: present('Pause', true, 'TRUE'),
    VUE: vue('VueAsset'),
    VUE_APPEND: vue('VueAppend'),
    FRAME_RATE: numeric('FrameRate'),
  },
};

/** A line as TFEM text, which cannot contain a double quote. */
export function lineOf({ key, value }: Frozen<Setting>): string {
  const spelling = typeof value === 'number' ? spellNumber(value, '', { plain: true }) : value;
  const escaped = spelling.replace(/[%']/g, (char) => (char === '%' ? '%25' : '%27'));
  return escaped === '' ? `${key}:` : `${key}: ${escaped.replaceAll('"', "'")}`;
}

/** A setting that an O file can store. */
function setting(key: string, value: Setting['value']): Setting {
  if (typeof value === 'number') return { key, value };
  // Not `trim`, since to the game a non-breaking space is a letter.
  const [words = ''] = /[^\0- ](.*[^\0- ])?/.exec(narrowed(value).replace(/#|\/[/*]/g, '_')) ?? [];
  return { key, value: readScalar(words) };
}

function settingsOf(lines: readonly (string | undefined)[] = []): Setting[] {
  return lines.flatMap((line) => {
    const [, key, value = ''] = /^(?!(?:CLASS|POD|SPR|FME|SOUND):)([A-Z_]\w*):(.*)$/i.exec(line ?? '') ?? [];
    const text = value.replaceAll("'", '"').replace(/%2[57]/g, (code) => (code === '%25' ? '%' : "'"));
    return key === undefined ? [] : [setting(key.toUpperCase(), text)];
  });
}

function openBlock(name: string, next: Frozen<Setting> | undefined): [BlockKind, Block] {
  const [, made] = /^generator\s+(.+)/i.exec(name) ?? [];
  if (made !== undefined) return ['Generator', { Logic: made }];
  return /^key$/i.test(name) && next && Object.hasOwn(KEYS.Animation, next.key)
    ? ['Animation', {}]
    : ['Logic', { Name: name }];
}

/** A sequence as TFEM's blocks. Whatever they have no key for is kept in `Extra`. */
export function behaviourOf(sequence: Frozen<Setting[]>): Behaviour {
  const object: Block & Partial<Record<BlockKind, Block[]>> = {};
  const physics: Block = {};
  const isObjectKey = ({ key }: Frozen<Setting>): boolean => /^(RADIUS|HEIGHT|EYE|BOSS)$/.test(key);
  const rest: Frozen<Setting>[] = [];
  for (const line of sequence) {
    const { key, value } = line;
    if (key === 'EYE' || key === 'BOSS') object[key === 'EYE' ? 'Eye' : 'Boss'] = true;
    else if (isObjectKey(line) && typeof value === 'number') physics[key === 'RADIUS' ? 'Radius' : 'Height'] = value;
    else rest.push(line);
  }

  let keys: Record<string, Mapping> = {};
  let block: Block = object;
  for (const [index, line] of rest.entries()) {
    if (isLogic(line.key)) {
      const [kind, opened] = openBlock(String(line.value), rest[index + 1]);
      keys = KEYS[kind];
      block = opened;
      object[kind] = [...(object[kind] ?? []), opened];
      continue;
    }
    // Once a line has gone to Extra the others follow, so that a key that repeats keeps its order.
    const fields = block.Extra || !Object.hasOwn(keys, line.key) ? undefined : keys[line.key]?.read(line.value);
    if (fields && Object.keys(fields).every((key) => !(key in block))) Object.assign(block, fields);
    else block.Extra = [...(block.Extra ?? []), lineOf(line)];
  }
  return withoutDefaults(objectField, { Physics: physics, ...object }) as Behaviour;
}

function blockLines(kind: BlockKind, block: Readonly<Record<string, unknown>>): Setting[] {
  const names = { Logic: block.Name, Generator: `GENERATOR ${block.Logic ?? ''}`, Animation: 'KEY' };
  const keys = Object.entries(KEYS[kind]).flatMap(([key, mapping]) => {
    const value = mapping.write(block);
    return value === undefined ? [] : [setting(key, value)];
  });
  return [setting('LOGIC', String(names[kind] ?? '')), ...keys, ...settingsOf(block.Extra as string[] | undefined)];
}

/** The sequence that an object's blocks say, in the usual order. */
export function usualSequence(object: Sound<Behaviour>): Setting[] {
  const { Radius, Height } = object.Physics ?? {};
  const kinds = Object.keys(object).filter((key): key is BlockKind => Object.hasOwn(KEYS, key));
  return [
    ...settingsOf(object.Extra),
    ...kinds.flatMap((kind) => (object[kind] ?? []).flatMap((block) => (block ? blockLines(kind, block) : []))),
    ...(object.Eye ? [setting('EYE', 'TRUE')] : []),
    ...(object.Boss ? [setting('BOSS', 'TRUE')] : []),
    ...(Radius === undefined ? [] : [setting('RADIUS', Radius)]),
    ...(Height === undefined ? [] : [setting('HEIGHT', Height)]),
  ];
}

/** An object's sequence: as its source had it, unless the blocks have been changed since. */
export function sequenceOf(object: Sound<MapObject>): Setting[] | undefined {
  const usual = usualSequence(object);
  const source = object.SourceSequence && settingsOf(object.SourceSequence);
  const sourceBlocks = source && behaviourOf(source);
  if (sourceBlocks && (equal(usualSequence(sourceBlocks), usual) || equal(sourceBlocks, behaviourOf(usual))))
    return source;
  return usual.length > 0 ? usual : undefined;
}
