import type { Span } from '@fl/core';
import type { Tree } from '@fl/core/format';
import { Kind } from './lua.generated';

const KEYWORDS = new Set(
  'and break do else elseif end false for function global goto if in local nil not or repeat return then true until while'.split(
    ' ',
  ),
);
/** Words and symbols after which a statement can start. */
const BEFORE_STATEMENT = new Set('break do else end false nil repeat then true ) ] } ; :: ...'.split(' '));

/** A script's tokens without its comments. They are the root's children, so token `n` is node `n`, from 1. */
export class Tokens {
  readonly tree: Tree;
  readonly end: number;

  constructor(tree: Tree) {
    this.tree = tree;
    this.end = tree.after(0);
  }

  /** Empty before the first token and after the last. */
  text(token: number): string {
    return token > 0 && token < this.end ? this.tree.spelling(token) : '';
  }

  isName(token: number): boolean {
    return token > 0 && token < this.end && this.tree.kind(token) === Kind.name && !KEYWORDS.has(this.text(token));
  }

  #endsAttribute(token: number): boolean {
    return this.text(token) === '>' && this.text(token - 2) === '<' && /^(const|close)$/.test(this.text(token - 1));
  }

  #startsStatement(token: number): boolean {
    const [last, text] = [token - 1, this.text(token - 1)];
    if (last === 0 || this.isName(last) || BEFORE_STATEMENT.has(text) || this.#endsAttribute(last)) return true;
    if (text === '*') return this.text(last - 1) === 'global' || this.#endsAttribute(last - 1);
    return this.tree.kind(last) !== Kind.name && this.tree.kind(last) !== Kind.symbol;
  }

  /** Each `global` that does not start a declaration, as in `global x`, `global function f` and `global <const> *`. */
  *globalsAsNames(): Generator<Span> {
    for (let token = 1; token < this.end; token++) {
      if (this.text(token) !== 'global') continue;
      const next = this.text(token + 1);
      const declares = this.isName(token + 1) || next === 'function' || next === '*' || this.#endsAttribute(token + 3);
      if (!declares || !this.#startsStatement(token)) yield this.tree.span(token);
    }
  }

  /** Each character outside ASCII that stands in the code itself, and not in a string or a comment. */
  *foreignSymbols(): Generator<Span> {
    const { tree } = this;
    for (let token = 1; token < this.end; token++)
      if (tree.kind(token) === Kind.symbol && tree.text.charCodeAt(tree.start(token)) > 0x7f) yield tree.span(token);
  }

  /** The global that the token names, if it is being given a function or a value there. */
  #assignedGlobal(token: number, locals: ReadonlySet<string>): string | undefined {
    const [before, text, after] = [this.text(token - 1), this.text(token), this.text(token + 1)];
    const isInEnvironment = /^(_G|_ENV)$/.test(this.text(token - 2));
    if (this.tree.kind(token) === Kind.string) {
      return isInEnvironment && before === '[' && after === ']' && this.text(token + 2) === '='
        ? text.slice(1, -1)
        : undefined;
    }
    if (!this.isName(token) || (before === '.' ? !isInEnvironment : locals.has(text) || before === 'for'))
      return undefined;
    const isFunction = after === '(' && this.text(token - (before === '.' ? 3 : 1)) === 'function';
    return isFunction || after === '=' ? text : undefined;
  }

  /** The names that the script makes global functions or assigns as globals, and where it first does. */
  globals(): Map<string, Span> {
    const globals = new Map<string, Span>();
    const locals = new Set<string>();
    // Directly inside braces, `name =` is a field of the table.
    const open: string[] = [];
    for (let token = 1; token < this.end; token++) {
      const text = this.text(token);
      if (text === '{' || text === 'function' || text === 'do' || text === 'if') open.push(text);
      else if (text === '}' || text === 'end') open.pop();
      else if (text === 'local') {
        let name = token + (this.text(token + 1) === 'function' ? 2 : 1);
        for (; this.isName(name); name += 2) {
          locals.add(this.text(name));
          if (this.text(name + 1) !== ',') break;
        }
      } else if (open.at(-1) !== '{') {
        const name = this.#assignedGlobal(token, locals);
        if (name !== undefined && !globals.has(name)) globals.set(name, this.tree.span(token));
      }
    }
    return globals;
  }

  /** Where a name is first used in code. */
  find(...names: string[]): Span | undefined {
    for (let token = 1; token < this.end; token++) if (names.includes(this.text(token))) return this.tree.span(token);
    return undefined;
  }
}
