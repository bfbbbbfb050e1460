import type { Path } from '../value/path';
import type { Unchecked, Value } from '../value/value';

/** The options of a reference, however it was declared. */
interface ReferenceTraits {
  /** What it becomes when its item is deleted. Without this, an item that is in use cannot be deleted. */
  none?: number;
  /** Keys beside it that mean nothing without it, and so become `none` with it. */
  clears?: readonly string[];
  /** The game ignores it. It is renumbered with the rest, but is never a reason to refuse. */
  isIgnored?: boolean;
}

/** Numbers that are positions in a list, counted from 0. A number that no item has, such as -1, is left alone. */
export interface PositionRule extends ReferenceTraits {
  /** Where the numbers are: `sectors[*].walls[*].left`. */
  at: string;
  /**
   * The list: `textures`. Each `[*]` is the same item as in `at`: `sectors[*].vertices`. A key in brackets is the
   * position that this key, beside the number, holds: `sectors[adjoin].walls`.
   */
  into: string;
  /** The rule applies only where a key beside the number has this text, in any letter case. */
  when?: { key: string; is: string };
  /** The number that applies when it is left out. */
  fallback?: number;
}

/** One reference that a rule cannot describe, such as a number inside a text. */
export interface PositionUse extends ReferenceTraits {
  /** The value that contains the number. */
  path: Path;
  /** Where the number is in that value, when it is only a part of it. */
  within?: readonly [start: number, end: number] | undefined;
  number: number;
  /** The list item that it means. */
  target: Path;
  /** The number that means an item, where that is not its index. */
  numberOf?(list: readonly Value[], index: number): number;
  /** The list item that contains the number, if that item is useless without its target and is deleted with it. */
  owner?: Path;
  /** The number is written nowhere: the value's own place in the file decides it. */
  isImplied?: boolean;
}

/** Where a format depends on the order of its lists, so that an edit never changes by accident what a number means. */
export interface Positions<V = unknown> {
  rules?: readonly PositionRule[];
  find?(value: Unchecked<V>): Iterable<PositionUse>;
  /** The files that refer into this one. A use's `path` is in that file, and its `target` in this. */
  companions?: readonly {
    /** The id of its format. */
    format: string;
    /** Its path, relative to the folder of the file at `path`. By default it is in that folder, with the same stem. */
    pathFor?(path: string): string | undefined;
    /** `path` is that of the file that is referred into. */
    find(companion: never, value: Unchecked<V>, path: string): Iterable<PositionUse>;
  }[];
  /** An id that leaves the top-level `list` is added to the list `into`, so that it is never given out again. */
  tombstones?: { list: string; key: string; into: string };
}
