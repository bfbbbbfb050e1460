import type { Tree } from '@fl/core/format';
import { Kind } from '../lua.generated';
import type { Names } from '../scope/resolve';
import { childrenOfKind, keyOf, type Literal, literalAt, nameAt, soleOperand } from '../tokens';

/** No check looks deeper than a member of a global table. */
const LONGEST_PATH = 3;
const LOGICAL = new Set(['and', 'or', 'not']);
const BRANCHING = new Set<number>([
  Kind.ifStatement,
  Kind.numericFor,
  Kind.genericFor,
  Kind.whileLoop,
  Kind.repeatLoop,
  Kind.doBlock,
  Kind.gotoStatement,
]);

/** One place where a script reaches a global, directly or through a local such as `local g = guidance`. */
export interface GlobalUse {
  node: number;
  /** The global and the members after it, as far as they are written out. Empty for `_G` itself. */
  path: Literal[];
  /** The call or computed index that follows the path. */
  next: number | undefined;
  /** A test only asks whether it exists, and an alias gives it a local name. */
  role: 'read' | 'write' | 'test' | 'alias';
  /** For a write: the expression or function body. */
  value?: number | undefined;
}

export const dotted = (path: readonly Literal[]): string => path.map(({ text }) => text).join('.');

/** The operand of each argument, or `undefined` for one that has operators. */
export function operandsOf(tree: Tree, call: number): (number | undefined)[] {
  if (tree.kind(call + 1) !== Kind.symbol) return [call + 1];
  return childrenOfKind(tree, call, Kind.expression).map((expression) => soleOperand(tree, expression));
}

/** The operands that are only asked whether they exist: `if os then`, `os and os.time()`, `os == nil`, `type(os)`. */
function testedOperands(tree: Tree): Set<number | undefined> {
  const tested = new Set<number | undefined>();
  const word = (node: number | undefined): string =>
    node !== undefined && tree.after(node) === node + 1 ? tree.spelling(node) : '';
  for (let node = 1; node < tree.after(0); node++) {
    const kind = tree.kind(node);
    if (kind === Kind.ifStatement) {
      for (const condition of childrenOfKind(tree, node, Kind.expression)) tested.add(soleOperand(tree, condition));
    } else if (kind === Kind.arguments && tree.kind(node - 2) === Kind.chain && word(node - 1) === 'type') {
      tested.add(operandsOf(tree, node)[0]);
    } else if (kind === Kind.expression && soleOperand(tree, node) === undefined) {
      const parts = tree.children(node);
      for (const [at, part] of parts.entries()) {
        const neighbours = [parts[at - 1], parts[at + 1]].filter((other) => other !== undefined);
        const isLogical = neighbours.every((other) => LOGICAL.has(word(other)));
        const comparesNil = (side: number): boolean =>
          /^[=~]=$/.test(word(parts[at + side])) && word(parts[at + 2 * side]) === 'nil';
        if (tree.kind(part) === Kind.chain && (isLogical || comparesNil(1) || comparesNil(-1))) tested.add(part);
      }
    }
  }
  return tested;
}

/** Every use of a global, in file order. */
export function findUses(tree: Tree, { meanings, targets }: Names): GlobalUse[] {
  const tested = testedOperands(tree);
  const aliased = new Set<number | undefined>();
  for (const meaning of meanings.values())
    if (meaning !== 'global' && !meaning.isChanged) aliased.add(soleOperand(tree, meaning.values[0]));

  const uses: GlobalUse[] = [];
  /** The path of each chain that is the value of an unchanging local. It is met before the local is used. */
  const aliases = new Map<number | undefined, Literal[]>();

  function startOf(name: number): Literal[] | undefined {
    const meaning = meanings.get(name);
    if (meaning === 'global') return /^_(G|ENV)$/.test(tree.spelling(name)) ? [] : [nameAt(tree, name)];
    return meaning && !meaning.isChanged ? aliases.get(soleOperand(tree, meaning.values[0]))?.slice() : undefined;
  }

  function roleOf(node: number, next: number | undefined): GlobalUse['role'] {
    if (targets.has(node)) return 'write';
    if (next !== undefined) return 'read';
    if (tested.has(node)) return 'test';
    return aliased.has(node) ? 'alias' : 'read';
  }

  for (let node = 1; node < tree.after(0); node++) {
    if (tree.kind(node) !== Kind.chain && !targets.has(node)) continue;
    const name = tree.child(node, Kind.name);
    const path = name === undefined ? undefined : startOf(name);
    if (name === undefined || !path) continue;
    let next: number | undefined;
    for (let step = name + 1; step < tree.after(node) && next === undefined; step = tree.after(step)) {
      if (tree.kind(step) === Kind.body || tree.kind(step) === Kind.attribute) break;
      const key = path.length < LONGEST_PATH ? keyOf(tree, step) : undefined;
      if (key) path.push(key);
      else next = step;
    }
    const role = roleOf(node, next);
    if (role === 'alias') aliases.set(node, path);
    uses.push({ node, path, next, role, value: targets.get(node) });
  }
  return uses;
}

/** The module that a use loads, if it is a call of `require` with a plain string. */
export function moduleOf(tree: Tree, { path, next }: GlobalUse): Literal | undefined {
  if (dotted(path) !== 'require' || next === undefined || tree.kind(next) !== Kind.arguments) return undefined;
  return literalAt(tree, operandsOf(tree, next)[0]);
}

/** The modules of the plain `require` statements at the top level, before any statement that could skip them. */
export function importsOf(tree: Tree, uses: readonly GlobalUse[]): Literal[] {
  const chains = new Set<number | undefined>();
  for (const statement of tree.children(0)) {
    if (BRANCHING.has(tree.kind(statement))) break;
    for (const part of tree.children(statement))
      chains.add(tree.kind(part) === Kind.expression ? soleOperand(tree, part) : part);
  }
  const modules = uses.flatMap((use) => (chains.has(use.node) ? (moduleOf(tree, use) ?? []) : []));
  return [...new Map(modules.map((module) => [module.text, module])).values()];
}

/** Whether a use may define globals that no reading of the pack's scripts can see. */
export function isDynamic(tree: Tree, use: GlobalUse): boolean {
  const { path, role, next } = use;
  if (role === 'alias' || role === 'test') return false;
  if (path.length === 0) return role === 'write' || next === undefined;
  return dotted(path) === 'load' || (dotted(path) === 'require' && !moduleOf(tree, use));
}
