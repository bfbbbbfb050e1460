import type { Span, Value } from '@fl/core';
import { type ReadContext, reportTooDeep, setKey, show, type Tree } from '@fl/core/format';
import type { Code, Report } from './codes';
import { reportBroken } from './diagnose';
import { reportError } from './report-error';
import { readScalar, readString, reportNewerSyntax } from './scalars';
import { type Origin, Table } from './table';
import { Kind } from './toml.generated';

/** Builds tables from a tree, by TOML's rules for what may define and extend what. */
export class TableReader {
  /** The statements that are not in the value. */
  readonly unread: number[] = [];
  readonly #tree: Tree;
  readonly #context: ReadContext<Code>;
  readonly #report: Report;
  #isUnclosed = false;
  #hasLoneReturn = false;
  #examined = 0;

  constructor(tree: Tree, context: ReadContext<Code>) {
    this.#tree = tree;
    this.#context = context;
    this.#report = context.report;
  }

  document(): Table {
    const tree = this.#tree;
    const root = new Table('root', -1, -1);
    // Under a header that could not be read there is no telling which table a key is for.
    let section: Table | undefined = root;
    for (let node = 1, end = tree.after(0); node < end; node = tree.after(node)) {
      const kind = tree.kind(node);
      if (kind === Kind.loneReturn) this.#loneReturn(node);
      else if (kind === Kind.pair) {
        if (!this.#pair(section ?? new Table('header', -1, -1), node) || !section) this.unread.push(node);
        if (this.#isUnclosed) this.#broken(tree.span(node));
      } else if (kind === Kind.broken) {
        this.#broken(tree.span(node));
        this.unread.push(node);
        if (tree.text[tree.start(node)] === '[') section = undefined;
      } else {
        section = this.#header(root, node);
        if (!section) this.unread.push(node);
      }
    }
    return root;
  }

  inlineTable(node: number): Table | undefined {
    const tree = this.#tree;
    const table = new Table('inline', node, -1);
    let isWhole = true;
    let isNewer = false;
    for (let child = node + 1, end = tree.after(node); child < end; child = tree.after(child)) {
      const kind = tree.kind(child);
      if (kind === Kind.pair) isWhole = this.#pair(table, child) && isWhole;
      else if (kind === Kind.unclosed) this.#isUnclosed = true;
      else isNewer = true;
    }
    if (!isWhole || this.#isUnclosed) return undefined;
    if (isNewer) {
      const hint = 'Write it on one line with no comma after the last key, or make it a [table].';
      reportNewerSyntax(
        this.#report,
        tree.start(node),
        tree.start(node) + 1,
        'An inline table with a line break or a final comma',
        hint,
      );
    }
    return table;
  }

  /** Whether a statement is a pair whose value cannot be read. */
  isMalformed(statement: number): boolean {
    const isMalformed = this.#tree.kind(statement) === Kind.pair && !this.#pair(new Table('inline', -1, -1), statement);
    this.#isUnclosed = false;
    return isMalformed;
  }

  #broken(span: Span): void {
    this.#isUnclosed = false;
    // Past the limit a diagnostic is only counted, so its wording does not matter.
    if (this.#examined++ < this.#context.limits.diagnostics) reportBroken(this.#tree.text, span, this.#report);
    else this.#report.error('toml/syntax', span, 'This line is not valid TOML.');
  }

  #loneReturn(node: number): void {
    if (this.#hasLoneReturn) return;
    this.#hasLoneReturn = true;
    const message = 'This line ends with only a carriage return (CR), which TOML does not allow.';
    const hint = 'Save the file with LF or CRLF line endings.';
    reportError(this.#report, 'toml/line-ending', this.#tree.span(node), message, hint);
  }

  #value(node: number): Value | undefined {
    const tree = this.#tree;
    const kind = tree.kind(node);
    if (kind === Kind.inlineTable) return this.inlineTable(node)?.value;
    if (kind !== Kind.array) return readScalar(tree, node, this.#report);
    const items: Value[] = [];
    let isWhole = true;
    for (let child = node + 1, end = tree.after(node); child < end; child = tree.after(child)) {
      if (tree.kind(child) === Kind.loneReturn) this.#loneReturn(child);
      else if (tree.kind(child) === Kind.unclosed) this.#isUnclosed = true;
      else {
        const item = this.#value(child);
        if (item === undefined) isWhole = false;
        else items.push(item);
      }
    }
    return isWhole && !this.#isUnclosed ? items : undefined;
  }

  #pair(host: Table, node: number): boolean {
    const tree = this.#tree;
    const end = tree.after(node);
    let lastKey = node + 1;
    while (tree.after(lastKey + 1) < end) lastKey++;
    const value = this.#value(lastKey + 1);
    if (value === undefined || this.#isTooDeep(node, lastKey)) return false;
    const key = readString(tree, lastKey, this.#report);
    if (key === undefined) return false;

    let table: Table | undefined = host;
    for (let step = node + 1; table && step < lastKey; step++) table = this.#enter(table, step, 'dotted');
    if (!table) return false;
    table.pairs.push(node);
    if (Object.hasOwn(table.value, key)) return this.#redefined(lastKey, key) ?? false;
    setKey(table.value, key, value);
    return true;
  }

  #header(root: Table, node: number): Table | undefined {
    const tree = this.#tree;
    const lastKey = tree.after(node) - 1;
    const key = this.#isTooDeep(node, lastKey) ? undefined : readString(tree, lastKey, this.#report);
    let parent = key === undefined ? undefined : root;
    for (let step = node + 1; parent && step < lastKey; step++) parent = this.#enter(parent, step, 'implied');
    if (!parent || key === undefined) return undefined;

    const existing = parent.tables?.get(key);
    const isArray = tree.kind(node) === Kind.arrayHeader;
    if (!isArray && existing instanceof Table && existing.origin === 'implied') {
      return Object.assign(existing, { origin: 'header', node, key: lastKey });
    }
    const table = new Table('header', node, lastKey);
    if (isArray && Array.isArray(existing)) {
      existing.push(table);
      (parent.value[key] as Value[]).push(table.value);
    } else if (Object.hasOwn(parent.value, key)) return this.#redefined(lastKey, key);
    else this.#attach(parent, key, isArray ? [table] : table);
    return table;
  }

  /** Steps into the table that a key names on the way to a pair's or header's last key, making it if need be. */
  #enter(parent: Table, keyNode: number, origin: Origin): Table | undefined {
    const key = readString(this.#tree, keyNode, this.#report);
    if (key === undefined) return undefined;
    let child = parent.tables?.get(key);
    if (!child && !Object.hasOwn(parent.value, key)) child = this.#attach(parent, key, new Table(origin, -1, keyNode));
    if (child && origin === 'implied') return Array.isArray(child) ? child.at(-1) : child;
    if (!(child instanceof Table) || child.origin === 'header') return this.#redefined(keyNode, key);
    child.origin = 'dotted';
    child.depth = parent.origin === 'dotted' ? parent.depth + 1 : 1;
    return child;
  }

  #attach(parent: Table, key: string, child: Table | Table[]): Table | Table[] {
    parent.tables ??= new Map();
    parent.tables.set(key, child);
    setKey(parent.value, key, Array.isArray(child) ? child.map((table) => table.value) : child.value);
    return child;
  }

  #isTooDeep(node: number, lastKey: number): boolean {
    if (lastKey - node <= this.#context.limits.nesting) return false;
    reportTooDeep(this.#context, this.#tree.start(lastKey));
    return true;
  }

  #redefined(keyNode: number, key: string): undefined {
    const hint = 'Merge the two definitions, or delete one. For a table that repeats, write [[name]].';
    const message = `${show(key)} is defined twice, which TOML does not allow.`;
    reportError(this.#report, 'toml/duplicate-key', this.#tree.span(keyNode), message, hint);
  }
}
