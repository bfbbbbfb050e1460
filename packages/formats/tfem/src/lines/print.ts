import { type Path, type Value, valueAt } from '@fl/core';
import { indentAt, skipBlanksBack, type Tree } from '@fl/core/format';
import { requireList, requireRecord } from '@fl/core/internal';
import { findIndexComments, numberedLike } from '../index-comments';
import { printCell } from './cells';
import { type Block, isBlock, isListPart, type Line, type List } from './layout';
import { cellNode, firstLine, isSuperseded, type Placed, type PlacedBlock, type PlacedList } from './placed';

/** Prints lines from their templates, or in the manner of a model from the tree, where one is given. */
export class LinePrinter {
  readonly #tree: Tree | undefined;

  constructor(tree?: Tree) {
    this.#tree = tree;
  }

  line(line: Line, owner: Value | undefined, path: Path, model?: number): string {
    const tree = model === undefined ? undefined : this.#tree;
    const start = tree?.start(model ?? 0) ?? 0;
    let printed = tree ? indentAt(tree.text, start) : '';
    if (line.cells.length === 0) return tree ? printed + tree.spelling(model ?? 0) : line.tail;
    for (const [index, cell] of line.cells.entries()) {
      const value = valueAt(owner, cell.path);
      if (value === undefined && cell.optional) continue;
      const node = tree && cellNode(tree, model ?? 0, index);
      const old = node === undefined ? undefined : tree?.spelling(node);
      let lead = tree && index === 0 ? cell.lead.trimStart() : cell.lead;
      if (tree && node !== undefined && old) {
        const written = tree.text.slice(index === 0 ? start : tree.end(node - 1), tree.start(node));
        // Copy the model's spacing, but not its comments, or a missing space that only a minus sign allowed.
        const startsWell = lead === '' || /^[ \t]|^[A-Za-z:]/.test(written);
        const endsWell = /[ \t]$|^$/.test(written);
        if (!written.includes('/*') && startsWell && endsWell) {
          lead = index > 0 && !/^[ \t:]/.test(written) ? ` ${written}` : written;
        }
      }
      printed += lead + printCell(cell, value, path, old);
    }
    return printed.slice(0, skipBlanksBack(printed, printed.length));
  }

  item({ item }: List, value: Value, path: Path, model?: number | PlacedBlock): string[] {
    return isBlock(item)
      ? this.block(item, value, path, model as PlacedBlock | undefined)
      : [this.line(item, value, path, model as number | undefined)];
  }

  list(list: List, given: Value | undefined, path: Path, model?: PlacedList): string[] {
    if (given === undefined && list.closer) return [];
    const items = requireList(given, path);
    const tree = this.#tree;
    const first = model?.items[0];
    const [comment] = tree && first !== undefined ? findIndexComments(tree.text, [tree.span(firstLine(first))]) : [];
    const lines = [this.line(list.header, items.length, path, model?.header)];
    for (const [index, value] of items.entries()) {
      let printed = this.item(list, value, [...path, index], model?.items[index] ?? first);
      if (tree && first !== undefined) printed = numberedLike(tree.text, comment, index, printed);
      else if (list.numbered) printed[0] += ` # ${index}`;
      else if (isBlock(list.item)) lines.push('');
      for (const line of printed) lines.push(line);
    }
    const isClosed = model && tree?.kind(model.last) === list.closer?.kind;
    if (list.closer) lines.push(this.line(list.closer, undefined, path, isClosed ? model.last : undefined));
    return lines;
  }

  /** The lines of one part of a record; none for an optional one that is not in the record. */
  part(part: Line | List, record: Value, path: Path, model?: Placed): string[] {
    if (isListPart(part)) {
      return this.list(part, valueAt(record, [part.key]), [...path, part.key], model as PlacedList | undefined);
    }
    const isLeftOut = part.optional && part.keys.every((key) => valueAt(record, [key]) === undefined);
    return isLeftOut ? [] : [this.line(part, record, path, model as number | undefined)];
  }

  block(block: Block, record: Value, path: Path, model?: PlacedBlock): string[] {
    requireRecord(record, path);
    return block.parts.flatMap((part, index) =>
      isSuperseded(block, model, index) ? [] : this.part(part, record, path, model?.parts[index]),
    );
  }
}
