import type { Tree } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { Kind } from '../tfem.generated';

/** The parts of one statement, as nodes. */
export interface Statement {
  node: number;
  /** Before a colon, or the word that names a block. */
  key: number | undefined;
  values: number[];
  block: number | undefined;
  isBroken: boolean;
}

/** Where one value is written: an entry of a record, or an item of a list. */
export interface Slot {
  /** The entry's key; for an item, its list's. */
  key: string;
  field: Field | undefined;
  /** The winning occurrence is the last. */
  statements: Statement[];
  isItem: boolean;
}

/** What a slot contains, one level deep. */
export type Shape =
  | { kind: 'scalar' | 'tuple'; statement: Statement | undefined }
  | { kind: 'record'; statement: Statement | undefined; body: number; entries: Map<string, Slot>; skipped: Statement[] }
  | { kind: 'list'; statement: Statement; items: Slot[]; skipped: Statement[] }
  /** A key that appears once for each item. */
  | { kind: 'repeated'; items: Slot[] }
  /** An item of an unknown list that has a key of its own: a record of that one key. */
  | { kind: 'named'; statement: Statement; entries: Map<string, Slot> };

/** What each block of a counted list is called. The blocks of any other list repeat their key. */
export const ITEM_NAMES: Readonly<Record<string, string>> = Object.assign(Object.create(null), {
  Sectors: 'Sector',
  Walls: 'Wall',
  Objects: 'Object',
  Shades: 'Shade',
  Offsets: 'Offset',
});

/** How the schema says that a list is written; `undefined` for any other field. */
export function listForm(key: string, field: Field | undefined): 'tuple' | 'counted' | 'repeated' | undefined {
  const type = field?.type === 'list' ? field.item?.type : undefined;
  if (type === undefined) return undefined;
  if (type === 'number' || type === 'integer') return 'tuple';
  return type === 'record' && !ITEM_NAMES[key] ? 'repeated' : 'counted';
}

const spellings = new WeakMap<object, Map<string, string>>();

/** A key as the schema writes it, in whatever case the file has it. */
export function knownKey({ fields = {} }: Field, written: string): string | undefined {
  if (Object.hasOwn(fields, written)) return written;
  if (!spellings.has(fields))
    spellings.set(fields, new Map(Object.keys(fields).map((key) => [key.toLowerCase(), key])));
  return spellings.get(fields)?.get(written.toLowerCase());
}

export function isUnclosed(tree: Tree, node: number): boolean {
  return (
    tree.kind(node) === Kind.quoted && (tree.end(node) - tree.start(node) < 2 || tree.text[tree.end(node) - 1] !== '"')
  );
}

function statementAt(tree: Tree, node: number): Statement {
  const statement: Statement = {
    node,
    key: undefined,
    values: [],
    block: undefined,
    isBroken: tree.kind(node) !== Kind.statement,
  };
  for (let child = node + 1, end = tree.after(node); child < end; child = tree.after(child)) {
    const kind = tree.kind(child);
    if (kind === Kind.key) statement.key = child;
    else if (kind === Kind.block) statement.block = child;
    else if (kind === Kind.stray || isUnclosed(tree, child)) statement.isBroken = true;
    else statement.values.push(child);
  }
  const { key, block, values } = statement;
  if (block !== undefined && key === undefined && values.length > 0 && tree.kind(values[0] as number) === Kind.word) {
    statement.key = values.shift();
  }
  // Only a count is allowed between a key and its block.
  if (block !== undefined && values.length > 0) {
    statement.isBroken ||= values.length > 1 || !/^[-+]?\d+$/.test(tree.spelling(values[0] as number));
  }
  return statement;
}

/** The statements of a block, or of the whole map. */
export function statementsIn(tree: Tree, body: number): Statement[] {
  const statements: Statement[] = [];
  for (let child = body + 1, end = tree.after(body); child < end; child = tree.after(child)) {
    if (tree.kind(child) !== Kind.closeBrace) statements.push(statementAt(tree, child));
  }
  return statements;
}

/** The statements of a block that belong to an unknown key, including text that continues on the same line. */
export function unknownStatements(tree: Tree, body: number, field: Field | undefined): Set<number> {
  const unknown = new Set<number>();
  let unknownEnd: number | undefined;
  for (const { node, key, block } of statementsIn(tree, body)) {
    const runsOn = unknownEnd !== undefined && !/[;\r\n]/.test(tree.text.slice(unknownEnd, tree.start(node)));
    const isUnknown = !field || (key === undefined ? runsOn : knownKey(field, tree.spelling(key)) === undefined);
    if (isUnknown) unknown.add(node);
    unknownEnd = isUnknown && block === undefined ? tree.end(node) : undefined;
  }
  return unknown;
}

/** The record that a block, or the whole map, contains. */
export function recordShape(tree: Tree, statement: Statement | undefined, field: Field | undefined): Shape {
  const body = statement?.block ?? 0;
  const entries = new Map<string, Slot>();
  const skipped: Statement[] = [];
  for (const inner of statementsIn(tree, body)) {
    if (inner.key === undefined || inner.isBroken) {
      skipped.push(inner);
      continue;
    }
    const written = tree.spelling(inner.key);
    const known = field && knownKey(field, written);
    const key = known ?? written;
    const slot = entries.get(key);
    if (slot) slot.statements.push(inner);
    else
      entries.set(key, { key, field: known ? field?.fields?.[known] : undefined, statements: [inner], isItem: false });
  }
  return { kind: 'record', statement, body, entries, skipped };
}

function listShape(tree: Tree, statement: Statement, key: string, item: Field | undefined): Shape {
  const name = item && ITEM_NAMES[key]?.toLowerCase();
  const belongs = (inner: Statement): boolean => {
    if (!item) return true;
    if (!name) return inner.key === undefined && inner.block === undefined;
    return inner.block !== undefined && (inner.key === undefined || tree.spelling(inner.key).toLowerCase() === name);
  };
  const items: Slot[] = [];
  const skipped: Statement[] = [];
  for (const inner of statement.block === undefined ? [] : statementsIn(tree, statement.block)) {
    if (inner.isBroken || !belongs(inner)) skipped.push(inner);
    else items.push({ key, field: item, statements: [inner], isItem: true });
  }
  return { kind: 'list', statement, items, skipped };
}

/** Without a schema, a block is a list if it has a count or a row. */
function looksLikeList(tree: Tree, { values, block }: Statement): boolean {
  return (
    values.length > 0 || statementsIn(tree, block as number).some((inner) => inner.key === undefined && !inner.isBroken)
  );
}

/** What a slot contains: what its field expects where the text allows that, and otherwise what the text looks like. */
export function shapeOf(tree: Tree, { key, field, statements, isItem }: Slot): Shape {
  const statement = statements.at(-1) as Statement;
  const form = listForm(key, field);
  const isRecordBlock = (each: Statement): boolean => each.block !== undefined && !looksLikeList(tree, each);
  if (!isItem && (form === 'repeated' || (!field && statements.length > 1 && statements.every(isRecordBlock)))) {
    const items = statements.map((each) => ({
      key,
      field: field?.item,
      statements: [each],
      isItem: field !== undefined,
    }));
    return { kind: 'repeated', items };
  }
  if (isItem && !field && statement.key !== undefined) {
    const name = tree.spelling(statement.key);
    return { kind: 'named', statement, entries: new Map([[name, { key: name, field, statements, isItem: false }]]) };
  }
  if (statement.block === undefined) {
    const [first, second] = statement.values;
    if (form === 'counted' && first !== undefined && second === undefined && tree.spelling(first) === '0') {
      return listShape(tree, statement, key, field?.item);
    }
    return { kind: second !== undefined || (form === 'tuple' && first !== undefined) ? 'tuple' : 'scalar', statement };
  }
  if (form === 'counted') return listShape(tree, statement, key, field?.item);
  if (field?.type === 'record') return recordShape(tree, statement, field);
  return looksLikeList(tree, statement)
    ? listShape(tree, statement, key, undefined)
    : recordShape(tree, statement, undefined);
}
