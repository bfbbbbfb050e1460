import { type Path, valueAt } from '@fl/core';
import { isList, isRecord } from '@fl/core/format';
import { isWithin } from '../paths';
import { applied, type Operation } from '../step';

/** What an operation does to one place: an entry leaves `from`, arrives at `to`, or both. */
interface Shift {
  outer: Path;
  from: string | number | undefined;
  to: string | number | undefined;
  /** The entry that arrives is the one that left. */
  isMove: boolean;
}

function shiftOf(root: unknown, operation: Operation): Shift | undefined {
  const outer = operation.path.slice(0, -1);
  const parent = valueAt(root, outer);
  const last = operation.path.at(-1);
  const shift = { outer, from: last, to: last, isMove: false };
  if (typeof last === 'string' && isRecord(parent)) return operation.kind === 'move' ? undefined : shift;
  if (typeof last !== 'number' || !isList(parent)) return undefined;
  if (operation.kind === 'insert') return { ...shift, from: undefined, to: Math.min(last, parent.length) };
  if (last >= parent.length) return undefined;
  if (operation.kind === 'move') return { ...shift, to: Math.min(operation.to, parent.length - 1), isMove: true };
  return operation.kind === 'remove' ? { ...shift, to: undefined } : shift;
}

function follow(path: Path | undefined, { outer, from, to, isMove }: Shift): Path | undefined {
  let step = path?.[outer.length];
  if (!path || step === undefined || !isWithin(path, outer)) return path;
  if (step === from) return isMove && to !== undefined ? path.with(outer.length, to) : undefined;
  if (typeof step !== 'number') return path;
  if (typeof from === 'number' && step > from) step--;
  if (typeof to === 'number' && step >= to) step++;
  return path.with(outer.length, step);
}

/** Where the parts of a value end up after some operations. */
export class Trace {
  /** The value that the operations ask for. */
  readonly wanted: unknown;
  /** The old paths of the entries that are removed or replaced. */
  readonly gone: Path[] = [];
  /** The old paths of the lists and records whose entries change. */
  readonly changed: Path[] = [];
  readonly #shifts: Shift[] = [];

  constructor(root: unknown, operations: readonly Operation[]) {
    let value = root;
    for (const operation of operations) {
      const shift = shiftOf(value, operation);
      if (!shift) continue;
      const outer = this.#oldPath(shift.outer);
      if (outer) this.changed.push(outer);
      const leaving = shift.from === undefined || shift.isMove ? undefined : this.#oldPath(operation.path);
      if (leaving && valueAt(root, leaving) !== undefined) this.gone.push(leaving);
      this.#shifts.push(shift);
      value = applied(value, operation);
    }
    this.wanted = value;
  }

  #oldPath(path: Path): Path | undefined {
    const undone = this.#shifts.map((shift) => ({ ...shift, from: shift.to, to: shift.from }));
    return undone.reduceRight<Path | undefined>(follow, path);
  }

  /** The new path of an old entry, unless it is gone. */
  newPath(path: Path): Path | undefined {
    return this.#shifts.reduce<Path | undefined>(follow, path);
  }
}
