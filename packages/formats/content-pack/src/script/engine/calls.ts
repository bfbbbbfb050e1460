import { nearest, type SymbolPlan, show, type Tree } from '@fl/core/format';
import { counted } from '@fl/core/internal';
import { Kind } from '../lua.generated';
import type { Problem } from '../problem';
import { codeSpan, isCall, type Literal, literalAt } from '../tokens';
import { CHOICES, ENGINE_FUNCTIONS, ENGINE_TABLES, type Parameter, type Signature } from './api';
import { dotted, type GlobalUse, operandsOf } from './uses';

const SYMBOL_KINDS: Partial<Record<Parameter, string>> = { module: 'script', entity: 'entity', airport: 'airport' };
const REFUSED_IN_MODULE = /[/\\]|\.\./;

/** A call of one of the game's functions. */
export interface EngineCall {
  name: string;
  /** Where the last part of the name is written. */
  at: Literal;
  signature: Signature;
  /** As `operandsOf` gives them. */
  operands: (number | undefined)[];
  /** It is written `world:spawn(...)`, which passes the table as the first argument. */
  hasColon: boolean;
}

/** The calls of the game's functions, except those that the script replaces with its own. */
export function findCalls(tree: Tree, uses: readonly GlobalUse[], defined: ReadonlySet<string>): EngineCall[] {
  return uses.flatMap(({ path, next }): EngineCall[] => {
    if (next === undefined || !isCall(tree, next) || defined.has(path[0]?.text ?? '')) return [];
    const method = tree.kind(next) === Kind.methodCall ? tree.child(next, Kind.name) : undefined;
    const hasColon = method !== undefined && ENGINE_TABLES.includes(dotted(path));
    const called = hasColon ? [...path, { text: tree.spelling(method), ...tree.span(method) }] : path;
    const name = dotted(called);
    const signature = ENGINE_FUNCTIONS.get(name);
    const at = called.at(-1);
    if (!signature || !at || defined.has(name) || (tree.kind(next) === Kind.methodCall && !hasColon)) return [];
    return [{ name, at, signature, operands: hasColon ? [] : operandsOf(tree, next), hasColon }];
  });
}

/** The scripts, entities and airports that a call names in plain strings. */
export function symbolsOf(tree: Tree, { signature, operands }: EngineCall): SymbolPlan[] {
  return signature.parameters.flatMap(({ type }, at): SymbolPlan[] => {
    const kind = SYMBOL_KINDS[type];
    const literal = literalAt(tree, operands[at]);
    if (!kind || !literal?.text || (type === 'module' && REFUSED_IN_MODULE.test(literal.text))) return [];
    const { text: name, start, end } = literal;
    return [{ role: 'reference', kind, name, path: [], range: { start, end } }];
  });
}

/** The type of an operand that shows it. */
function typeOf(tree: Tree, operand: number): string | undefined {
  switch (tree.kind(operand)) {
    case Kind.number:
      return 'number';
    case Kind.string:
    case Kind.longString:
      return 'string';
    case Kind.table:
      return 'table';
    case Kind.functionValue:
      return 'function';
    case Kind.keyword:
      return tree.spelling(operand) === 'nil' ? 'nil' : 'boolean';
    default:
      return undefined;
  }
}

/** Lua turns numbers into strings, and strings that hold a number into numbers. */
function fits(tree: Tree, operand: number, wanted: string): boolean {
  const type = typeOf(tree, operand);
  if (type === undefined || type === wanted) return true;
  if (wanted === 'string') return type === 'number';
  return wanted === 'number' && type === 'string' && /\d/.test(tree.spelling(operand));
}

function usageOf({ name, signature }: EngineCall): string {
  const names = signature.parameters.map((parameter, at) =>
    at < signature.required ? parameter.name : `[${parameter.name}]`,
  );
  return `Write ${name}(${names.join(', ')}).`;
}

function argumentProblem(tree: Tree, call: EngineCall, at: number): Problem | undefined {
  const operand = call.operands[at];
  const parameter = call.signature.parameters[at];
  if (operand === undefined || !parameter) return undefined;
  const { name, type } = parameter;
  const span = codeSpan(tree, operand);
  const isOptional = at >= call.signature.required;
  const wanted = type === 'number' || type === 'table' || type === 'function' ? type : 'string';
  // An optional airport that is no string means the nearest.
  if (isOptional && (typeOf(tree, operand) === 'nil' || type === 'airport')) return undefined;
  if (!fits(tree, operand, wanted)) {
    const message = `The ${name} argument of ${call.name} must be a ${wanted}, so the script fails at this call.`;
    return { code: 'script/bad-argument', span, message, hint: usageOf(call) };
  }
  if (type === 'module' && typeOf(tree, operand) === 'string') {
    // A backslash is written as two.
    if (!/\/|\\\\|\.\./.test(tree.spelling(operand))) return undefined;
    const message = 'The game rejects a module name that contains a slash or "..", so the script fails at this call.';
    const hint = 'Put the module directly in the ai folder, and give its name without the folder and the extension.';
    return { code: 'script/bad-module', span, message, hint };
  }
  const choices = CHOICES[type];
  const literal = literalAt(tree, operand);
  if (!choices || !literal || choices.includes(literal.text)) return undefined;
  return {
    code: 'script/bad-argument',
    span: { start: literal.start, end: literal.end },
    message: `${show(literal.text)} is not a valid ${name} for ${call.name}, so the call will not work as intended.`,
    hint: `Use one of ${choices.join(', ')}.`,
    suggestion: nearest(literal.text, choices) ?? choices.find((one) => literal.text.toLowerCase().includes(one)),
  };
}

/** A call or `...` in the last place may stand for any number of arguments. */
function mayBeSeveral(tree: Tree, operand: number | undefined): boolean {
  if (operand === undefined) return false;
  return tree.kind(operand) === Kind.varargs || isCall(tree, tree.children(operand).at(-1));
}

/** What is surely wrong with the arguments of a call. */
export function callProblem(tree: Tree, call: EngineCall): Problem | undefined {
  const { name, at, signature, operands, hasColon } = call;
  const span = { start: at.start, end: at.end };
  if (hasColon) {
    if (signature.parameters.length === 0) return undefined;
    const message = `A colon passes the table as the first argument, which ${name} does not expect.`;
    return { code: 'script/bad-argument', span, message, hint: usageOf(call) };
  }
  if (operands.length < signature.required && !mayBeSeveral(tree, operands.at(-1))) {
    const needs = counted(signature.required, 'argument');
    const message = `${name} needs ${needs}, but gets ${operands.length}, so the script fails at this call.`;
    return { code: 'script/too-few-arguments', span, message, hint: usageOf(call) };
  }
  return signature.parameters.map((_, index) => argumentProblem(tree, call, index)).find((problem) => problem);
}
