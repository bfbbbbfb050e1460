import { show, type Tree } from '@fl/core/format';
import { Kind } from '../lua.generated';
import type { Problem } from '../problem';
import { childrenOfKind, nameAt } from '../tokens';
import { Jumps } from './jumps';
import { Scopes, type Variable } from './scopes';

const MOST_LOCALS = 200;
/** The locals that Lua makes for a loop's own use. */
const LOOP_STATE = { numeric: 2, generic: 3 };

/** What the names in a script mean. */
export interface Names {
  /** By the node of a name that is used or set. A name in a table that stands in for `_ENV` is left out. */
  meanings: Map<number, Variable | 'global'>;
  /** The chains and function statements that are given a value, with that expression or body if they have their own. */
  targets: Map<number, number | undefined>;
  /** The return statements of each function, by its body. */
  returns: Map<number, number[]>;
  /** The names of all locals and parameters. */
  locals: Set<string>;
  /** What the compiler rejects although it parses. */
  problems: Problem[];
}

interface FunctionState {
  jumps: Jumps;
  returns: number[];
  isVararg: boolean;
  loops: number;
  locals: number;
}

/** Follows the scope rules of Lua's compiler. It takes broken trees too, so that links work while a script is typed. */
class Resolver {
  readonly names: Names = {
    meanings: new Map(),
    targets: new Map(),
    returns: new Map(),
    locals: new Set(),
    problems: [],
  };
  readonly #tree: Tree;
  readonly #scopes = new Scopes();
  /** Each is reported once, since one declaration is the remedy for all of its uses. */
  readonly #undeclared = new Set<string>();
  #function: FunctionState;

  constructor(tree: Tree) {
    this.#tree = tree;
    this.#function = this.#newFunction(true);
    this.#block(0);
  }

  #newFunction(isVararg: boolean): FunctionState {
    return { jumps: new Jumps(this.names.problems), returns: [], isVararg, loops: 0, locals: 0 };
  }

  #report(code: Problem['code'], token: number, what: string, hint: string): void {
    const message = `${what}, so the script does not load.`;
    this.names.problems.push({ code, span: this.#tree.span(token), message, hint });
  }

  #declare(node: number, traits: Partial<Variable> = {}): Variable {
    const name = this.#tree.spelling(node);
    const variable = { name, node, isGlobal: false, values: [], isChanged: false, ...traits };
    this.#scopes.add(variable);
    if (!variable.isGlobal) this.names.locals.add(variable.name);
    // A constant may take no room, since the compiler puts its value in its place.
    if (!variable.isGlobal && variable.fixedAs !== 'constant') this.#countLocals(node, 1);
    return variable;
  }

  #countLocals(node: number, count: number): void {
    const before = this.#function.locals;
    this.#function.locals += count;
    if (before > MOST_LOCALS || this.#function.locals <= MOST_LOCALS) return;
    const what = `More than ${MOST_LOCALS} locals of one function are in scope here`;
    this.#report('script/too-many-locals', node, what, 'Keep some of them in a table, or inside do ... end.');
  }

  /** Runs a step, and then ends the scope of what it declared. */
  #scoped(step: () => void): void {
    const { locals } = this.#function;
    const count = this.#scopes.active.length;
    step();
    this.#scopes.keep(count);
    this.#function.locals = locals;
  }

  /** The condition of a `repeat` is within the scope of its block. */
  #block(node: number | undefined, condition?: number): void {
    if (node === undefined) return;
    const tree = this.#tree;
    const { jumps } = this.#function;
    const { active } = this.#scopes;
    const outerCount = active.length;
    const statements = tree.children(node);
    const lastCode = statements.findLastIndex(
      (statement) => tree.kind(statement) !== Kind.label && tree.kind(statement) !== Kind.emptyStatement,
    );
    jumps.enterBlock();
    this.#scoped(() => {
      for (const [at, statement] of statements.entries()) {
        const label = tree.kind(statement) === Kind.label ? tree.child(statement, Kind.name) : undefined;
        // At the very end of a block, its variables are already out of scope.
        const count = at > lastCode && condition === undefined ? outerCount : active.length;
        if (label === undefined) this.#visit(statement);
        else jumps.label(nameAt(tree, label), active, count);
      }
      if (condition !== undefined) this.#visit(condition);
    });
    jumps.leaveBlock(outerCount);
  }

  #body(node: number | undefined, method?: number): void {
    if (node === undefined) return;
    const tree = this.#tree;
    const outer = this.#function;
    const vararg = tree.child(node, Kind.varargParameter);
    this.#function = this.#newFunction(vararg !== undefined);
    this.names.returns.set(node, this.#function.returns);
    this.#scoped(() => {
      if (method !== undefined) this.#declare(method, { name: 'self' });
      for (const parameter of childrenOfKind(tree, node, Kind.name)) this.#declare(parameter);
      const rest = vararg === undefined ? undefined : tree.child(vararg, Kind.name);
      if (rest !== undefined) this.#declare(rest, { fixedAs: 'constant' });
      this.#block(tree.child(node, Kind.block));
    });
    this.#function = outer;
  }

  #loop(node: number, stateSize: number): void {
    const tree = this.#tree;
    const expressions = childrenOfKind(tree, node, Kind.expression);
    const isRepeat = tree.kind(node) === Kind.repeatLoop;
    if (!isRepeat) for (const expression of expressions) this.#visit(expression);
    this.#function.loops++;
    this.#scoped(() => {
      this.#countLocals(node + 1, stateSize);
      for (const [at, name] of childrenOfKind(tree, node, Kind.name).entries())
        this.#declare(name, { fixedAs: at === 0 ? 'loop variable' : undefined });
      this.#block(tree.child(node, Kind.block), isRepeat ? expressions[0] : undefined);
    });
    this.#function.loops--;
  }

  #markGlobal(node: number): void {
    const environment = this.#scopes.find('_ENV');
    if (!environment) this.names.meanings.set(node, 'global');
    else if (environment.isGlobal) {
      const what = 'No global can be reached once _ENV is declared as a global';
      this.#report('script/undeclared', node, what, 'Remove _ENV from the global declaration.');
    }
  }

  /** Returns the declaration that a name falls under, if it has one. */
  #use(node: number): Variable | undefined {
    const name = this.#tree.spelling(node);
    const named = this.#scopes.find(name);
    if (named && !named.isGlobal) {
      this.names.meanings.set(node, named);
      return named;
    }
    this.#markGlobal(node);
    if (named || name === '_ENV') return named;
    const collective = this.#scopes.find('*');
    if (!collective && this.#scopes.needsDeclarations && !this.#undeclared.has(name)) {
      this.#undeclared.add(name);
      const what = `${show(name)} is used after a global declaration but is not declared`;
      const hint = `Declare it with local or global. To allow all other globals, write: global *`;
      this.#report('script/undeclared', node, what, hint);
    }
    return collective;
  }

  #assign(node: number, value: number | undefined): void {
    const variable = this.#use(node);
    if (!variable) return;
    variable.isChanged = true;
    if (value !== undefined) variable.values.push(value);
    if (!variable.fixedAs) return;
    const name = this.#tree.spelling(node);
    const hint =
      variable.fixedAs === 'constant'
        ? 'Use another variable, or declare this one without <const> or <close>.'
        : `Make a copy first, because loop variables are read-only since Lua 5.5: local ${name} = ${name}`;
    this.#report('script/read-only', node, `${show(name)} is a ${variable.fixedAs} and cannot be changed`, hint);
  }

  #attributeOf(node: number, isGlobal: boolean): string | undefined {
    const attribute = this.#tree.child(node, Kind.attribute);
    const name = attribute === undefined ? undefined : this.#tree.child(attribute, Kind.name);
    if (name === undefined) return undefined;
    const word = this.#tree.spelling(name);
    if (word === 'const' || (word === 'close' && !isGlobal)) return word;

    const what = `A ${isGlobal ? 'global' : 'local'} cannot be <${word}>`;
    this.#report('script/bad-attribute', name, what, isGlobal ? 'Write <const>.' : 'Write <const> or <close>.');
    return undefined;
  }

  #declarations(node: number, isGlobal: boolean): void {
    const tree = this.#tree;
    const values = childrenOfKind(tree, node, Kind.expression);
    for (const value of values) this.#visit(value);
    const shared = this.#attributeOf(node, isGlobal);
    const every = tree.child(node, Kind.everyName);
    if (every !== undefined) this.#declare(every + 1, { isGlobal, fixedAs: shared ? 'constant' : undefined });

    const declarations = childrenOfKind(tree, node, Kind.declaration).filter((one) => tree.kind(one + 1) === Kind.name);
    if (isGlobal && values.length > 0) {
      for (const [at, declaration] of declarations.entries()) {
        this.#markGlobal(declaration + 1);
        this.names.targets.set(declaration, values[at]);
      }
    }
    let closed = 0;
    for (const [at, declaration] of declarations.entries()) {
      const attribute = this.#attributeOf(declaration, isGlobal) ?? shared;
      if (attribute === 'close' && ++closed === 2) {
        const what = 'Only one name of a declaration can be <close>';
        this.#report('script/bad-attribute', declaration + 1, what, 'Declare each one in a separate statement.');
      }
      const fixedAs = attribute ? 'constant' : undefined;
      this.#declare(declaration + 1, { isGlobal, fixedAs, values: values.slice(at, at + 1) });
    }
  }

  #functionStatement(node: number): void {
    const tree = this.#tree;
    const name = tree.child(node, Kind.name);
    const body = tree.child(node, Kind.body);
    const method = tree.child(node, Kind.methodName);
    if (name !== undefined) {
      const kind = tree.kind(node);
      if (kind !== Kind.localFunction) this.names.targets.set(node, body);
      if (kind !== Kind.functionStatement) {
        const isGlobal = kind === Kind.globalFunction;
        this.#declare(name, { isGlobal, values: body === undefined ? [] : [body] });
        if (isGlobal) this.#markGlobal(name);
      } else if (tree.after(name) === body) this.#assign(name, body);
      else this.#use(name);
    }
    this.#body(body, method);
  }

  #callOrAssignment(node: number): void {
    const tree = this.#tree;
    const values = childrenOfKind(tree, node, Kind.expression);
    for (const [at, chain] of childrenOfKind(tree, node, Kind.chain).entries()) {
      const isName = tree.kind(chain + 1) === Kind.name && tree.after(chain) === chain + 2;
      if (values.length > 0) this.names.targets.set(chain, values[at]);
      if (values.length > 0 && isName) this.#assign(chain + 1, values[at]);
      else this.#visit(chain);
    }
    for (const value of values) this.#visit(value);
  }

  #visit(node: number): void {
    const tree = this.#tree;
    const kind = tree.kind(node);
    if (kind === Kind.block) this.#block(node);
    else if (kind === Kind.body) this.#body(node);
    else if (kind === Kind.callOrAssignment) this.#callOrAssignment(node);
    else if (kind === Kind.localNames || kind === Kind.globalNames) this.#declarations(node, kind === Kind.globalNames);
    else if (kind === Kind.functionStatement || kind === Kind.localFunction || kind === Kind.globalFunction)
      this.#functionStatement(node);
    else if (kind === Kind.numericFor) this.#loop(node, LOOP_STATE.numeric);
    else if (kind === Kind.genericFor) this.#loop(node, LOOP_STATE.generic);
    else if (kind === Kind.whileLoop || kind === Kind.repeatLoop) this.#loop(node, 0);
    else {
      this.#note(node);
      for (let child = node + 1; child < tree.after(node); child = tree.after(child)) this.#visit(child);
    }
  }

  /** Handles the nodes that open no scope. */
  #note(node: number): void {
    const tree = this.#tree;
    const kind = tree.kind(node);
    const { jumps, returns, loops, isVararg } = this.#function;
    if (kind === Kind.chain && tree.kind(node + 1) === Kind.name) this.#use(node + 1);
    else if (kind === Kind.returnStatement) returns.push(node);
    else if (kind === Kind.gotoStatement && tree.kind(node + 2) === Kind.name)
      jumps.goto(nameAt(tree, node + 2), this.#scopes.active.length);
    else if (kind === Kind.breakStatement && loops === 0)
      this.#report(
        'script/bad-jump',
        node + 1,
        'This "break" is not inside a loop',
        'To leave a function, write "return".',
      );
    else if (kind === Kind.varargs && !isVararg) {
      const hint =
        'Add ... as the last parameter of this function. A function cannot use the ... of the function around it.';
      this.#report('script/no-varargs', node + 1, 'This function does not take "..."', hint);
    }
  }
}

/** Finds what each name means, and what Lua's compiler rejects beyond the grammar. */
export function resolveNames(tree: Tree): Names {
  return new Resolver(tree).names;
}
