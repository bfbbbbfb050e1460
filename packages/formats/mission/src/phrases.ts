import { matchTree, type Tree } from '@fl/core/format';
import * as action from './action.generated';
import * as ai from './ai.generated';
import * as trigger from './trigger.generated';

/** A part of a string, with its position in the string. */
export interface Word {
  text: string;
  within: readonly [start: number, end: number];
}

export type Condition = { kind: 'start' } | { kind: 'timer' | 'destroy'; argument: Word };

/** The arguments of an action that mean something to a check. */
export type Action = { endsMission: boolean } & Partial<
  Record<'preset' | 'hour' | 'entity' | 'side' | 'airport', Word>
>;

function wordAt(tree: Tree, node: number | undefined): Word | undefined {
  return node === undefined ? undefined : { text: tree.spelling(node), within: [tree.start(node), tree.end(node)] };
}

/** The name that a phrase starts with. */
export function firstWord(text: string): Word {
  const [, blanks = '', word = ''] = /^( *)([^ (]*)/.exec(text) ?? [];
  return { text: word, within: [blanks.length, blanks.length + word.length] };
}

/** Reads a number like C's strtod, which must consume all of the text. Returns `undefined` if it is not a number. */
export function readNumber(text: string): number | undefined {
  const [, sign, digits = ''] = /^([-+]?)(.*)$/s.exec(text) ?? [];
  if (/^nan$/i.test(digits)) return Number.NaN;
  const isInfinite = /^inf(inity)?$/i.test(digits);
  const size = isInfinite ? Number.POSITIVE_INFINITY : Number(digits);
  if (!isInfinite && !(Number.isFinite(size) && /^(0x[\da-f]+|[\d.]+(e[-+]?\d+)?)$/i.test(digits))) return undefined;
  return sign === '-' ? -size : size;
}

/** Reads a trigger's `on`; `undefined` for text that never fires. */
export function readCondition(text: string): Condition | undefined {
  const tree = matchTree(trigger.grammar, text);
  if (!tree) return undefined;
  const argument = wordAt(tree, tree.child(1, trigger.Kind.argument));
  return argument ? { kind: tree.kind(1) === trigger.Kind.timer ? 'timer' : 'destroy', argument } : { kind: 'start' };
}

/** Reads a trigger's `do`; `undefined` for text that is no documented action. */
export function readAction(text: string): Action | undefined {
  const tree = matchTree(action.grammar, text);
  if (!tree) return undefined;
  const words = Object.fromEntries(tree.children(0).map((node) => [tree.kindName(node), wordAt(tree, node)]));
  return { ...words, endsMission: tree.child(0, action.Kind.ending) !== undefined };
}

/** Reads an object's `ai`; `undefined` for text that is no documented behaviour. */
export function readAi(text: string): { script: Word | undefined } | undefined {
  const tree = matchTree(ai.grammar, text);
  return tree && { script: wordAt(tree, tree.child(0, ai.Kind.script)) };
}
