import { EditError, type Path, type Value } from '@fl/core';
import {
  isList,
  isRecord,
  type Place,
  parseTree,
  type Reading,
  type Syntax,
  setKey,
  type Tree,
  textCodec,
} from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import { schema } from '../schema';
import { grammar } from '../tfem.generated';
import { Printer, USUAL_STYLE } from './print';
import { ValueReader } from './read';
import { listForm, recordShape, type Shape, type Slot, type Statement, shapeOf } from './shape';
import { Writer } from './write';

/** A TFEM file, read. */
export interface TfemReading extends Reading {
  /** Whether this list of the value lost an item, so that positions in it cannot be trusted. */
  isDamaged(list: unknown): boolean;
}

function placeOf(tree: Tree, { statements }: Slot, shape: Shape): Place {
  const statement = statements.at(-1) as Statement;
  const first = shape.kind === 'repeated' ? (statements[0] as Statement) : statement;
  const key = first.key === undefined ? undefined : tree.span(first.key);
  const from = statement.values[0];
  const to = statement.values.at(-1);
  if ((shape.kind === 'scalar' || shape.kind === 'tuple') && from !== undefined && to !== undefined) {
    return {
      kind: shape.kind === 'scalar' ? tree.kindName(from) : 'values',
      start: tree.start(from),
      end: tree.end(to),
      key,
    };
  }
  const kind = shape.kind === 'list' || shape.kind === 'repeated' ? 'list' : 'block';
  return { kind, start: tree.start(first.node), end: tree.end(statement.node), key };
}

function locator(tree: Tree, root: Shape): (path: Path) => Place | undefined {
  const shapes = new Map<Slot, Shape>();
  return (path) => {
    let shape = root;
    let slot: Slot | undefined;
    for (const [depth, step] of path.entries()) {
      if (shape.kind === 'tuple') {
        const node = typeof step === 'number' && depth === path.length - 1 ? shape.statement?.values[step] : undefined;
        return node === undefined ? undefined : { kind: tree.kindName(node), ...tree.span(node) };
      }
      if (typeof step === 'number') slot = 'items' in shape ? shape.items[step] : undefined;
      else slot = 'entries' in shape ? shape.entries.get(step) : undefined;
      if (!slot) return undefined;
      shape = shapes.get(slot) ?? shapeOf(tree, slot);
      shapes.set(slot, shape);
    }
    return slot ? placeOf(tree, slot, shape) : { kind: 'map', start: 0, end: tree.text.length };
  };
}

/** Drops the empty lists of keys that repeat, which a file cannot tell from no key. Shares all that is unchanged. */
function normalize(value: Value, field: Field | undefined): Value {
  if (!field?.fields && !field?.item?.fields) return value;
  if (isList(value)) {
    const items = value.map((item) => normalize(item, field.item));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isRecord(value)) return value;
  let copy: object | undefined;
  for (const key in value) {
    const child = value[key];
    if (typeof child !== 'object') continue;
    const described = childField(field, key);
    const isEmpty = isList(child) && child.length === 0 && listForm(key, described) === 'repeated';
    const normal = isEmpty ? undefined : normalize(child, described);
    if (normal === child) continue;
    copy ??= { ...value };
    setKey(copy, key, normal);
  }
  return (copy as Value | undefined) ?? value;
}

const NOT_A_RECORD = 'a map must be a group of keys.';

export const syntax: Syntax<string, TfemReading> = {
  codec: textCodec({ encoding: 'utf-8', otherEncoding: 'info' }),
  normalize: (value) => normalize(value, schema.root),
  print(value) {
    if (!isRecord(value)) throw new EditError([], NOT_A_RECORD);
    return [...new Printer(USUAL_STYLE).entries(value, schema.root, []), ''].join('\n');
  },
  read(text, context) {
    const tree = parseTree(grammar, text, context);
    if (!tree) return undefined;
    const root = recordShape(tree, undefined, schema.root);
    const reader = new ValueReader(tree, context.report);
    const value = reader.map(root, schema.root);
    const unread = reader.unread.sort((a, b) => a.start - b.start);
    return {
      value,
      unread,
      isDamaged: (list) => reader.damaged.has(list as object),
      locate: locator(tree, root),
      pieces: () => tree.pieces(),
      write(change) {
        if (change.kind !== 'record' || root.kind !== 'record') throw new EditError([], NOT_A_RECORD);
        const writer = new Writer(tree, unread);
        writer.record(root, schema.root, change);
        return writer.splicer.edits();
      },
    };
  },
};
