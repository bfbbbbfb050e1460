import { EditError, equal, type Span, type Value } from '@fl/core';
import {
  type Change,
  isRearranged,
  isRecord,
  type ListChange,
  type Placement,
  type RecordChange,
  Splicer,
  skipBlanks,
  skipBlanksBack,
  spellNumber,
  type Tree,
} from '@fl/core/format';
import { paddingAfter, paddingOf, planList, SILENT } from '@fl/core/internal';
import { childField, type Field } from '@fl/core/schema';
import { countFor } from '../counts';
import { findIndexComments, numberedLike, renumber } from '../index-comments';
import { type Block, type MapText, openBlock, type StatementEntry } from './block';
import { Printer, terminated } from './print';
import { ValueReader } from './read';
import { Row } from './row';
import { printKey, printScalar } from './scalars';
import { type Shape, type Slot, type Statement, shapeOf } from './shape';
import { styleOf } from './style';

/** The code on a statement's first line, which an index comment follows. */
function headOf(tree: Tree, { node, key, block }: Statement): Span {
  const span = tree.span(node);
  if (block === undefined || !/[\r\n]/.test(tree.spelling(node))) return span;
  const isOnKeyLine = !/[\r\n]/.test(tree.text.slice(span.start, tree.start(block)));
  return { start: span.start, end: isOnKeyLine || key === undefined ? tree.start(block) + 1 : tree.end(key) };
}

/** Turns a change of the value into splices of statements. */
export class Writer {
  readonly splicer: Splicer;
  readonly #tree: Tree;
  readonly #map: MapText;
  #reader: ValueReader | undefined;

  constructor(tree: Tree, unread: readonly Span[]) {
    this.splicer = new Splicer(tree.text);
    this.#tree = tree;
    this.#map = { tree, splicer: this.splicer, style: styleOf(tree), unread };
  }

  record({ entries, body }: Extract<Shape, { kind: 'record' }>, field: Field | undefined, change: RecordChange): void {
    const block = openBlock(this.#map, body);
    const slots = [...entries.values()];
    for (const [key, inner] of change.changed) this.#slot(block, entries.get(key) as Slot, inner);
    block.editor.editKeys(change, {
      find: (key) => entries.get(key)?.statements.map(block.entryOf) ?? [],
      order: Object.keys(field?.fields ?? {}),
      print: (key, placement) => {
        const value = change.after[key] as Value;
        const inner = field && childField(field, key);
        return this.#print(placement, (printer) =>
          this.#aligned(printer.entry(key, value, inner, [...change.path, key]), slots),
        );
      },
      rename: (from, key) =>
        this.#rename({ ...(entries.get(from) as Slot), key, field: field && childField(field, key) }, change),
    });
  }

  /** Writes a slot's new key over its old one, unless its value would then be read as something else. */
  #rename(slot: Slot, { after, path }: RecordChange): boolean {
    const { key, field, statements } = slot;
    this.#reader ??= new ValueReader(this.#tree, SILENT);
    if (!equal(this.#reader.read(shapeOf(this.#tree, slot), key, field), after[key])) return false;
    for (const statement of statements)
      this.splicer.replace(this.#tree.span(statement.key as number), printKey(key, [...path, key]));
    return true;
  }

  /** New statements in the style of their place, ended as the one beside them is. */
  #print({ beside, indent, inline }: Placement<StatementEntry>, print: (printer: Printer) => string[]): string[] {
    const { style } = this.#map;
    const isSetting = beside !== undefined && beside.block === undefined;
    const semicolons = isSetting ? this.#tree.text[beside.end - 1] === ';' : style.semicolons;
    const lines = print(new Printer({ ...style, semicolons, inline }));
    const isEnded = inline || (isSetting && semicolons && lines.length === 1);
    return lines.map((line) => indent + (isEnded ? terminated(line) : line));
  }

  /** Pads a new setting's value into the column that its neighbours keep. */
  #aligned(lines: string[], neighbours: readonly Slot[]): string[] {
    const tree = this.#tree;
    const [, key, rest] = (lines.length === 1 && /^([^ ]+:) ([^{].*)$/.exec(lines[0] ?? '')) || [];
    if (key === undefined) return lines;
    const paddings = neighbours.flatMap(({ statements: [statement] }) => {
      const value = statement?.block === undefined ? statement?.values[0] : undefined;
      if (!statement || value === undefined) return [];
      const end = skipBlanksBack(tree.text, tree.start(value));
      return paddingOf(tree.text, { start: tree.start(statement.node), end });
    });
    return [key + (paddingAfter(key, paddings) || ' ') + rest];
  }

  /** `block` is the one that contains the slot. */
  #slot(block: Block, slot: Slot, change: Change): void {
    const shape = shapeOf(this.#tree, slot);
    const { field, key } = slot;
    if (shape.kind === 'record' && change.kind === 'record') this.record(shape, field, change);
    else if (shape.kind === 'named' && change.kind === 'record' && change.removed.length === 0) {
      this.#named(block, shape, change);
    } else if (shape.kind === 'list' && change.kind === 'list' && shape.statement.block !== undefined) {
      const inner = openBlock(this.#map, shape.statement.block);
      if (shape.items.length === 0) {
        inner.editor.insert('after', undefined, (placement) =>
          this.#print(placement, (printer) => printer.items(key, change.after, field, change.path)),
        );
      } else {
        this.#items(inner, shape.items, change, 'item', slot);
      }
      this.#recount(shape, change.after.length);
    } else if (shape.kind === 'repeated' && change.kind === 'list') {
      if (field || (change.after.length > 1 && change.after.every(isRecord))) {
        this.#items(block, shape.items, change, 'entry', slot);
      } else this.#gather(block, slot, shape.items, change);
    } else if (shape.kind === 'scalar' || shape.kind === 'tuple') {
      const row = new Row(this.#tree, shape.statement?.values ?? [], field, change);
      if (!row.overwrite(this.splicer)) this.#rewrite(block, slot, change, change.kind === 'list' ? row : undefined);
    } else this.#rewrite(block, slot, change);
  }

  /** An item that is one key needs braces to contain a second. */
  #named(block: Block, { statement, entries }: Extract<Shape, { kind: 'named' }>, change: RecordChange): void {
    const { changed, added, after, path } = change;
    for (const [name, inner] of changed) this.#slot(block, entries.get(name) as Slot, inner);
    if (added.length === 0) return;
    const { start, end } = block.entryOf(statement);
    const printer = new Printer({ ...this.#map.style, inline: true });
    const rest = added.flatMap((key) => printer.entry(key, after[key] as Value, undefined, [...path, key]));
    this.splicer.insertBefore(start, '; { ');
    this.splicer.insertAfter(end, `${this.#tree.text[end - 1] === ';' ? '' : ';'} ${rest.map(terminated).join(' ')} }`);
  }

  /** An unknown key is a list only while two or more blocks repeat it. Otherwise they go into one counted block. */
  #gather(block: Block, slot: Slot, items: Slot[], change: ListChange): void {
    const tree = this.#tree;
    const { key, statements } = slot;
    // A block that becomes another kind of thing is a new item.
    const isKept = (source: number | undefined): boolean => change.changed.get(source ?? -1)?.kind !== 'replace';
    const inPlace = {
      ...change,
      sources: change.sources.map((source) => (isKept(source) ? source : undefined)),
      changed: new Map([...change.changed].filter(([source]) => isKept(source))),
    };
    const { staying, moved } = planList(inPlace);
    const run = statements.slice(staying[0], (staying.at(-1) ?? -1) + 1);
    const first = run[0];
    const last = run.at(-1);
    if (!first || !last) {
      this.#rewrite(block, slot, change);
      return;
    }
    if (run.slice(1).some(({ node }, index) => node !== tree.after((run[index] as Statement).node)))
      throw new EditError(
        change.path,
        'its blocks must become one list, but there are other keys between them. Move the blocks next to each other first.',
      );
    for (const index of [...staying, ...moved]) {
      const { start, end } = tree.span(statements[index]?.key as number);
      const colon = skipBlanks(tree.text, end);
      this.splicer.replace({ start, end: tree.text[colon] === ':' ? colon + 1 : end }, ';');
    }
    this.#items(block, items, inPlace, 'item', slot);
    block.editor.insert('before', block.entryOf(first), ({ indent }) => [`${indent}${key}: ${change.after.length} {`]);
    block.editor.insert('after', block.entryOf(last), ({ indent }) => [`${indent}}`]);
  }

  /** Prints a value again because its type has changed. A `row` stays on its line, with its comment. */
  #rewrite(block: Block, { key, field, statements, isItem }: Slot, { after, path }: Change, row?: Row): void {
    const statement = statements.at(-1) as Statement;
    const spell: typeof printScalar = (value, inner, at) =>
      row && at.length === path.length + 1 ? row.cell(value, at.at(-1) as number) : printScalar(value, inner, at);
    const isRepeated =
      field && statement.key !== undefined && this.#tree.spelling(statement.key).toLowerCase() === key.toLowerCase();
    block.editor.replace(block.entryOf(statement), (placement) =>
      this.#print(placement, (usual) => {
        const printer = usual.onOneLineIf(row !== undefined, spell);
        return isItem && !isRepeated ? printer.item(key, after, field, path) : printer.entry(key, after, field, path);
      }),
    );
    for (const overridden of statements.slice(0, -1)) block.editor.remove(block.entryOf(overridden));
  }

  #recount({ statement, items, skipped }: Extract<Shape, { kind: 'list' }>, length: number): void {
    const tree = this.#tree;
    const [count] = statement.values;
    if (length === items.length) return;
    if (count !== undefined) {
      const old = { declared: Number(tree.spelling(count)), found: items.length, skipped: skipped.length };
      this.splicer.replace(tree.span(count), spellNumber(countFor(length, old), tree.spelling(count)));
    } else if (length === 0 && statement.key !== undefined) {
      // Without a count or a row, nothing would tell the block from a record.
      const colon = skipBlanks(tree.text, tree.end(statement.key));
      if (tree.text[colon] === ':') this.splicer.insertAfter(colon + 1, ' 0');
      else this.splicer.insertAfter(tree.end(statement.key), ': 0');
    }
  }

  /** `form` says how a new item of `list` is printed: as an item of a counted block, or as an entry that repeats the key. */
  #items(block: Block, slots: Slot[], change: ListChange, form: 'item' | 'entry', list: Slot): void {
    const tree = this.#tree;
    for (const [index, inner] of change.changed) this.#slot(block, slots[index] as Slot, inner);
    if (!isRearranged(change)) return;
    const items = slots.map(({ statements }) => block.entryOf(statements[0] as Statement));
    const comments = findIndexComments(
      tree.text,
      items.map((item) => headOf(tree, item)),
    );
    const commentOf = new Map(items.map((item, index) => [item, comments[index]]));
    renumber(this.splicer, comments, change);
    block.editor.editList(change, {
      items,
      print: ({ value, index, path }, placement) => {
        const model = placement.beside as StatementEntry;
        const isFilled = model.block !== undefined && tree.after(model.block) > model.block + 2;
        const inline = isFilled && !/[\r\n]/.test(tree.spelling(model.node));
        const lines = this.#print(placement, (printer) =>
          printer.onOneLineIf(inline)[form](list.key, value, list.field?.item, path),
        );
        return placement.inline ? lines : numberedLike(tree.text, commentOf.get(model), index, lines);
      },
    });
  }
}
