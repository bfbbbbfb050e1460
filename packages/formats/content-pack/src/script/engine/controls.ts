import { nearest, show, type Tree } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import { Kind } from '../lua.generated';
import type { Problem } from '../problem';
import type { Names } from '../scope/resolve';
import type { Variable } from '../scope/scopes';
import { keyOf, type Literal, soleOperand } from '../tokens';
import { CONTROLS, ENTRY_POINTS } from './api';
import { dotted, type GlobalUse, operandsOf } from './uses';

/** What other simulators call the controls. */
const SYNONYMS = new Map([
  ['pitch', 'elevator'],
  ['roll', 'aileron'],
  ['yaw', 'rudder'],
  ['thrust', 'throttle'],
  ['airbrake', 'speedbrake'],
  ['gear', 'gear_down'],
  ['fire', 'trigger'],
  ['station', 'weapon_station'],
]);

function keysOf(tree: Tree, table: number): Literal[] {
  return tree.children(table).flatMap((field) => keyOf(tree, field) ?? []);
}

/** Follows values back from where the game takes them to the tables and locals that they come from. */
class ControlFlow {
  readonly tables = new Set<number>();
  readonly variables = new Set<Variable>();
  readonly #tree: Tree;
  readonly #names: Names;
  /** What each global or member of one is set to. */
  readonly #globals = new Map<string, number[]>();
  /** Grows while it is gone through, and so takes each value once. */
  readonly #values = new Set<number | undefined>();
  readonly #called = new Set<Variable | string>();

  constructor(tree: Tree, names: Names, uses: readonly GlobalUse[]) {
    this.#tree = tree;
    this.#names = names;
    for (const { path, value } of uses) {
      if (value !== undefined) addToGroup(this.#globals, dotted(path), value);
    }
    const [everyTick, coroutine] = ENTRY_POINTS;
    this.#addResults(everyTick);
    for (const { path, next } of this.#globals.has(coroutine) ? uses : []) {
      if (dotted(path) === 'coroutine.yield' && next !== undefined && tree.kind(next) === Kind.arguments)
        this.#values.add(operandsOf(tree, next)[0]);
    }
    // A module's functions are called from elsewhere, so there a table is known by its keys.
    for (const statement of [...names.returns.values()].flat()) {
      const operand = soleOperand(tree, tree.child(statement, Kind.expression));
      if (operand === undefined || tree.kind(operand) !== Kind.table) continue;
      if (keysOf(tree, operand).filter(({ text }) => CONTROLS.includes(text)).length >= 2) this.#values.add(operand);
    }
    for (const value of this.#values) if (value !== undefined) this.#follow(value);
  }

  /** Adds what a local or global function returns. */
  #addResults(callee: Variable | string): void {
    if (this.#called.has(callee)) return;
    this.#called.add(callee);
    const tree = this.#tree;
    for (const value of typeof callee === 'string' ? (this.#globals.get(callee) ?? []) : callee.values) {
      const operand = tree.kind(value) === Kind.body ? undefined : soleOperand(tree, value);
      const body = operand === undefined ? value : tree.child(operand, Kind.body);
      for (const statement of this.#names.returns.get(body ?? 0) ?? [])
        this.#values.add(tree.child(statement, Kind.expression));
    }
  }

  #follow(node: number): void {
    const tree = this.#tree;
    const kind = tree.kind(node);
    if (kind === Kind.table) this.tables.add(node);
    else if (kind === Kind.expression) {
      // Of `a and b or c`, the result is `b` or `c`.
      const parts = tree.children(node);
      const isOperator = (at: number, word: string): boolean => tree.spelling(parts[at] ?? node) === word;
      for (const [at, part] of parts.entries()) {
        const isFirst = at === 0 || isOperator(at - 1, 'and') || isOperator(at - 1, 'or');
        if (isFirst && (at === parts.length - 1 || isOperator(at + 1, 'or'))) this.#values.add(part);
      }
    } else if (kind === Kind.chain) this.#followChain(node);
  }

  #followChain(chain: number): void {
    const tree = this.#tree;
    const [name = chain, call, ...more] = tree.children(chain);
    const meaning = this.#names.meanings.get(name);
    if (!meaning || more.length > 0) return;
    if (call !== undefined) {
      if (tree.kind(call) === Kind.arguments) this.#addResults(meaning === 'global' ? tree.spelling(name) : meaning);
    } else if (meaning !== 'global' && !this.variables.has(meaning)) {
      this.variables.add(meaning);
      for (const value of meaning.values) this.#values.add(value);
    }
  }
}

/** Finds keys in control tables that look like controls, but that the game does not read. */
export function controlProblems(tree: Tree, names: Names, uses: readonly GlobalUse[]): Problem[] {
  const { tables, variables } = new ControlFlow(tree, names, uses);
  const keys = [...tables].flatMap((table) => keysOf(tree, table));
  const readBack = new Set<string>();
  for (let node = 1; node < tree.after(0); node++) {
    const meaning = tree.kind(node) === Kind.chain ? names.meanings.get(node + 1) : undefined;
    if (!meaning || meaning === 'global' || !variables.has(meaning) || tree.after(node) === node + 2) continue;
    const key = keyOf(tree, node + 2);
    if (key && names.targets.has(node) && tree.after(node + 2) === tree.after(node)) keys.push(key);
    else if (key) readBack.add(key.text);
  }
  const present = new Set(keys.map(({ text }) => text));
  return keys.flatMap(({ text, start, end }): Problem[] => {
    // A key that the script reads back is the script's own data.
    if (CONTROLS.includes(text) || readBack.has(text)) return [];
    const synonym = SYNONYMS.get(text);
    const suggestion = nearest(text, CONTROLS) ?? (synonym && !present.has(synonym) ? synonym : undefined);
    if (!suggestion) return [];
    const message = `The game has no control named ${show(text)}, so it silently ignores this key.`;
    return [{ code: 'script/unknown-control', span: { start, end }, message, suggestion }];
  });
}
