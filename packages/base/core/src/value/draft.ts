import { EditError } from './edit-error';
import { isPromise, lateWrite, refuseIdleRecipe } from './recipe-errors';
import {
  DateTime,
  entriesOf,
  equal,
  freeze,
  getKey,
  isList,
  isRecord,
  isSamples,
  type Scalar,
  setKey,
  type Value,
  type ValueRecord,
} from './value';

/** For each item of a new list, its index in the old one; `undefined` for a new item. */
export type Sources = (number | undefined)[];

/** What an edited record or list was made from. */
export type Origins = Map<object, { base: object; sources?: Sources | undefined }>;

/** What a schema says of one record or list, for a draft that offers the parts that are missing from the file. */
export interface Outline {
  /** The frozen record or list that stands in for an absent key, if that key would hold one. */
  blank(key: string): Value | undefined;
  below(step: string | number, child: Value): Outline | undefined;
}

/** What the drafts of one recipe share. */
interface Session {
  /** Whether the recipe wrote to a draft, even a value that was there already. */
  hasWritten: boolean;
  /** The recipe is asynchronous, and the edit has been made without waiting for it. */
  isOver: boolean;
  /** The copies of typed arrays that the recipe was given. */
  samples: Set<unknown>;
}

interface DraftState {
  base: Container;
  copy: Record<string, unknown>;
  sources: Sources | undefined;
  outline: Outline | undefined;
}

const states = new WeakMap<object, DraftState>();

/** List methods that shift items about. Each is replayed on the sources, so that scalars keep their identity too. */
const SHIFTING = new Set(['splice', 'shift', 'unshift', 'reverse', 'sort']);

function shift(method: string, draft: unknown[], state: DraftState, args: unknown[]): unknown {
  const items = state.copy as unknown as unknown[];
  const pairs = Array.from(draft, (item, index) => ({ item, source: state.sources?.[index] }));
  const fresh = (item: unknown) => ({ item, source: undefined });
  let result: unknown = draft;
  if (method === 'shift') result = pairs.shift()?.item;
  else if (method === 'unshift') result = pairs.unshift(...args.map(fresh));
  else if (method === 'reverse') pairs.reverse();
  else if (method === 'sort') {
    const byText = (a: unknown, b: unknown): number => Number(String(a) > String(b)) - Number(String(a) < String(b));
    const compare = (args[0] ?? byText) as typeof byText;
    pairs.sort((a, b) => compare(a.item, b.item));
  } else {
    const removed = Reflect.apply(pairs.splice, pairs, [...args.slice(0, 2), ...args.slice(2).map(fresh)]);
    result = (removed as typeof pairs).map((pair) => pair.item);
  }
  items.length = pairs.length;
  for (const [index, pair] of pairs.entries()) items[index] = pair.item;
  state.sources = pairs.map((pair) => pair.source);
  return result;
}

function noteWrite(session: Session): void {
  if (session.isOver) throw lateWrite();
  session.hasWritten = true;
}

function newSession(): Session {
  return { hasWritten: false, isOver: false, samples: new Set() };
}

type Container = ValueRecord | readonly Value[];

function isContainer(value: unknown): value is Container {
  return isList(value) || isRecord(value);
}

/** `attach` puts a draft that stands in for an absent key into its parent. It is called at each write. */
function draftOf(base: Container, session: Session, outline?: Outline, attach?: () => void): object {
  // What is not frozen was made by the recipe, which may still write to it directly.
  let own: object = base;
  if (Object.isFrozen(base)) own = isList(base) ? [...base] : { ...base };
  const copy = own as DraftState['copy'];
  const sources = isList(base) ? base.map((_, index) => index) : undefined;
  const state: DraftState = { base, copy, sources, outline };
  /** Drafts that are not in `copy`: of absent keys by key, and of the recipe's own objects by object. */
  let standIns: Map<unknown, object> | undefined;

  const below = (key: string, child: Container) => outline?.below(sources ? Number(key) : key, child);
  const standIn = (id: unknown, key: string, child: Container, onWrite?: () => void): object => {
    standIns ??= new Map();
    const made = standIns.get(id) ?? draftOf(child, session, below(key, child), onWrite);
    standIns.set(id, made);
    return made;
  };
  const absent = (key: string): unknown => {
    const blank = outline?.blank(key);
    if (!isContainer(blank)) return undefined;
    return standIn(key, key, blank, () => {
      attach?.();
      if (copy[key] === undefined && standIns?.has(key)) setKey(copy, key, standIns.get(key));
    });
  };
  const draft = new Proxy(copy, {
    get(_, key): unknown {
      if (typeof key === 'symbol') return Reflect.get(copy, key);
      if (!Object.hasOwn(copy, key)) {
        if (!state.sources || !SHIFTING.has(key)) return key === '__proto__' ? undefined : (copy[key] ?? absent(key));
        return (...args: unknown[]) => {
          noteWrite(session);
          const result = shift(key, draft as unknown as unknown[], state, args);
          if (attach && !equal(copy, base)) attach();
          return result;
        };
      }
      const child = copy[key];
      if (outline && isContainer(child) && !Object.isFrozen(child) && !states.has(child))
        return standIn(child, key, child);
      if (isContainer(child) && Object.isFrozen(child))
        setKey(copy, key, draftOf(child, session, below(key, child), attach));
      else if (isSamples(child) && child === Reflect.get(base, key)) {
        setKey(copy, key, child.slice());
        session.samples.add(copy[key]);
      }
      return copy[key] === undefined ? absent(key) : copy[key];
    },
    deleteProperty(_, key): boolean {
      noteWrite(session);
      standIns?.delete(key);
      return Reflect.deleteProperty(copy, key);
    },
    set(_, key, value): boolean {
      noteWrite(session);
      attach?.();
      standIns?.delete(key);
      if (key === 'length' && state.sources) state.sources.length = value;
      setKey(copy, String(key), value);
      return true;
    },
  });
  states.set(draft, state);
  return draft;
}

/** Past any real nesting, and short of the stack: what is this deep contains itself. */
const CYCLE_DEPTH = 2000;

function isPrimitive(value: unknown): value is string | number | bigint | boolean | null {
  const type = typeof value;
  return type === 'number' || type === 'string' || type === 'boolean' || type === 'bigint' || value === null;
}

/** Whether `settle` would only copy a value, which for a large one costs far more than this. */
export function isSettled(value: unknown, depth = 0): value is Value {
  if (isPrimitive(value)) return true;
  if (depth > CYCLE_DEPTH || states.has(value as object)) return false;
  if (isList(value)) {
    for (let index = 0; index < value.length; index++) if (!isSettled(value[index], depth + 1)) return false;
    return true;
  }
  if (!isRecord(value)) return isSamples(value) || value instanceof DateTime;
  for (const key in value) if (!isSettled(value[key], depth + 1)) return false;
  return true;
}

/** Turns drafts back into plain values, sharing what did not change, and refuses what no file can hold. */
export function settle(value: unknown, origins: Origins = new Map(), path: (string | number)[] = []): Value {
  if (isPrimitive(value) || value instanceof DateTime || isSamples(value)) return value;
  if (value instanceof Date && !Number.isNaN(value.getTime())) return new DateTime(value.toISOString());
  if (!isList(value) && !isRecord(value)) {
    const what =
      value === undefined ? 'a gap in a list' : `a ${typeof value === 'object' ? 'class instance' : typeof value}`;
    throw new EditError([...path], `${what} cannot be stored in a file.`);
  }
  if (Object.isFrozen(value)) return value;
  if (path.length > CYCLE_DEPTH) throw new EditError(path.slice(0, 3), 'the value contains itself.');

  const state = states.get(value);
  const source: object = state?.copy ?? value;
  const result = isList(source) ? [] : {};
  let size = 0;
  let unchanged = state !== undefined;
  for (const [key, child] of isList(source) ? source.entries() : Object.entries(source)) {
    if (child === undefined && typeof key === 'string') continue;
    path.push(key);
    const settled = settle(child, origins, path);
    path.pop();
    setKey(result, key as string, settled);
    size++;
    unchanged &&= Object.is(settled, state && Reflect.get(state.base, key));
  }
  if (!state) return result;
  if (unchanged && size === Object.keys(state.base).length) return state.base;
  origins.set(result, state);
  return result;
}

/** Lets the copies that normalizing made of a value's records and lists stand for the originals. */
export function inheritOrigins(original: Value | undefined, copy: Value | undefined, origins: Origins): void {
  if (original === copy) return;
  if (isRecord(original) && isRecord(copy)) {
    for (const [key, child] of entriesOf(copy)) inheritOrigins(getKey(original, key), child, origins);
  } else if (isList(original) && isList(copy) && original.length === copy.length) {
    // A list that was sorted no longer says which item is which.
    const items = new Set(original);
    if (copy.some((item, index) => item !== original[index] && items.has(item))) return;
    for (const [index, item] of copy.entries()) inheritOrigins(original[index], item, origins);
  } else return;
  origins.set(copy, origins.get(original) ?? { base: original });
}

/** Runs a recipe on a copy-on-write draft of a frozen value. */
export function produce(
  base: Value,
  recipe: (draft: never) => void,
  outline?: Outline,
): { value: Value; origins: Origins } {
  if (!isList(base) && !isRecord(base)) throw new EditError([], 'it is a single value. Use update to replace it.');
  const session = newSession();
  const draft = draftOf(base, session, outline);
  const returned: unknown = recipe(draft as never);
  const origins: Origins = new Map();
  const value = settle(draft, origins);
  const isOwn = states.has(returned as object) || session.samples.has(returned);
  if (typeof returned !== 'object' || isOwn) return { value, origins };
  if (!session.hasWritten && equal(value, base)) refuseIdleRecipe(returned, base);
  session.isOver = isPromise(returned);
  return { value, origins };
}

/** `T`, writable at every depth. Unlike `Draft`, it also takes the lists of a deep draft. */
type Copy<T> = Value extends T
  ? T
  : T extends Scalar
    ? T
    : T extends (infer Item)[]
      ? Item[] extends T
        ? Copy<Item>[]
        : T
      : { -readonly [K in keyof T]: Copy<T[K]> };

function copyOf(value: Value): Value {
  if (isSamples(value)) return value instanceof Uint16Array ? new Uint16Array(value) : new Uint8Array(value);
  if (isList(value)) return value.map(copyOf);
  if (!isRecord(value)) return value;
  return Object.fromEntries(entriesOf(value).map(([key, child]) => [key, copyOf(child)]));
}

/**
 * A writable deep copy of a value, or of a part of a draft. Use it in a recipe, because `structuredClone` throws on a
 * draft.
 *
 * @example
 * ```js
 * import { clone } from '@fl/core';
 *
 * const lead = { id: 'lead', pos: [0, 900, 0] };
 * const wingman = clone(lead);
 * wingman.pos[0] = 50;
 * console.log(lead.pos[0], wingman.pos[0]);
 * // → 0 50
 * ```
 */
export function clone<T>(part: T): Copy<T> {
  if (part === undefined) return part as Copy<T>;
  const copy = copyOf(settle(part));
  const outline = states.get(part as object)?.outline;
  // The copy of a deep draft has the same type, so it must offer the same absent parts.
  return (outline ? draftOf(freeze(copy) as Container, newSession(), outline) : copy) as Copy<T>;
}
