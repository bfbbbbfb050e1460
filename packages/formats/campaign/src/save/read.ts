import type { Span, Value } from '@fl/core';
import { type Reporter, setKey, type Tree } from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import type { Code } from '../codes';
import { Kind } from './save.generated';
import { schema } from './schema';

/** The keys that have one line for each item. */
export function isRepeated(key: string): key is 'story' | 'theater' {
  return key === 'story' || key === 'theater';
}

/** The key that a line sets. */
export function keyOf(tree: Tree, line: number): string {
  return tree.kind(line) === Kind.setting ? tree.spelling(line + 1) : tree.kindName(line);
}

/** The fields of a repeated key's line, in the order that they are written. */
export function fieldsOf(key: string): Readonly<Record<string, Field>> {
  return childField(schema.root, key)?.item?.fields ?? {};
}

function readField(spelling: string, field: Field | undefined): Value {
  if (field?.type === 'list') return spelling.split(',').filter((item) => item !== '');
  if (field?.type === 'integer' && /^-?\d{1,15}$/.test(spelling)) return Number(spelling);
  if (field?.type === 'flag' && (spelling === '0' || spelling === '1')) return spelling === '1';
  return spelling;
}

function readUnits(tree: Tree, node: number, { item }: Field): Value {
  const counts = {};
  for (let name = node + 1; name < tree.after(node); name += 2) {
    setKey(counts, tree.spelling(name), readField(tree.spelling(name + 1), item));
  }
  return counts;
}

function readItem(tree: Tree, line: number, fields: Readonly<Record<string, Field>>): Value {
  const item: Record<string, Value> = {};
  let node = line + 1;
  for (const key in fields) {
    const field = fields[key] as Field;
    item[key] = field.type === 'map' ? readUnits(tree, node, field) : readField(tree.spelling(node), field);
    node = tree.after(node);
  }
  return item;
}

/** Reads a save. Of a key that is written twice, the last counts. */
export function readSave(tree: Tree, report: Reporter<Code>): { value: Value; unread: Span[] } {
  const value = {};
  const fields = { story: fieldsOf('story'), theater: fieldsOf('theater') };
  const items = { story: [] as Value[], theater: [] as Value[] };
  const unread: Span[] = [];
  for (const line of tree.children(0)) {
    if (tree.kind(line) === Kind.broken) {
      const hint =
        'Write each line as key=value, story=id;armed;completed;baseline;trigger or theater=id;frontline;unlocked;side/unit=count,….';
      report.error(
        'save/syntax',
        tree.span(line),
        'This line is not valid in a saved campaign, so fl cannot read it.',
        { hint },
      );
      unread.push(tree.span(line));
      continue;
    }
    const key = keyOf(tree, line);
    if (isRepeated(key)) items[key].push(readItem(tree, line, fields[key]));
    else setKey(value, key, readField(tree.spelling(line + 2), childField(schema.root, key)));
  }
  for (const [key, list] of Object.entries(items)) if (list.length > 0) setKey(value, key, list);
  return { value, unread };
}
