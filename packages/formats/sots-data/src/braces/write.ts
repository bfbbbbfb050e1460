import { equal, type Path, type TextEdit, type Value } from '@fl/core';
import {
  type Change,
  diff,
  type Entry,
  EntryEditor,
  indentAt,
  isList,
  isRearranged,
  isRecord,
  type ListChange,
  type Placement,
  type RecordChange,
  replaceValue,
  Splicer,
} from '@fl/core/format';
import { asRecordChange, nearestFirst, SILENT } from '@fl/core/internal';
import { COMMENTS, isSolid, isWord, LINE_ENDING, spellToken, unquote } from '../tokens';
import { type Entries, type Group, isListed, ROOT, winner } from './entries';
import { isBlock, type NewEntry, newEntries, Printer } from './print';
import { readValue } from './read';
import { childShape, ITEMS, occurrences, type Shape } from './shape';

interface BraceEntry extends Entry {
  node: number;
}

/** One block, ready to be edited. */
interface Block {
  editor: EntryEditor<BraceEntry>;
  entryAt(node: number): BraceEntry;
  print(fresh: NewEntry, placement: Placement<BraceEntry>): string[];
}

class Writer {
  readonly splicer: Splicer;
  readonly #entries: Entries;
  readonly #printer: Printer;

  constructor(entries: Entries) {
    this.splicer = new Splicer(entries.tree.text, LINE_ENDING);
    this.#entries = entries;
    this.#printer = new Printer(entries);
  }

  block(node: number, shape: Shape, change: RecordChange): void {
    const block = this.#open(node);
    const groupOf = (name: string) => this.#entries.find(node, shape, name) as Group;
    const freshFor = (name: string): NewEntry[] => newEntries(name, change.after[name] as Value, shape, change.path);
    for (const [name, inner] of change.changed) this.#key(block, groupOf(name), inner);
    block.editor.editKeys(change, {
      find: (name) => groupOf(name).entries.map(block.entryAt),
      order: [...shape.keys.keys()],
      isSection: (name) => freshFor(name).some(isBlock),
      print: (name, placement) =>
        freshFor(name).flatMap((fresh, index) => [
          ...(index > 0 && isBlock(fresh) ? [''] : []),
          ...block.print(fresh, placement),
        ]),
      rename: (from, to) => this.#rename(groupOf(from), to, childShape(shape, to), change.after[to]),
    });
  }

  #open(block: number): Block {
    const file = this.#entries;
    const printer = this.#printer;
    const nodes = file.of(block);
    const entries = nodes.map((node) => ({
      ...file.span(node),
      node,
      isSection: file.block(node) !== undefined,
      unfinished: file.isLoneWord(node) || file.isUnclosed(node) ? 'is missing its } or its value' : undefined,
    }));
    const byNode = new Map(entries.map((entry) => [entry.node, entry]));
    const open = file.tree.start(block);
    return {
      editor: new EntryEditor<BraceEntry>(this.splicer, {
        entries,
        start: block === ROOT ? undefined : open + 1,
        comments: COMMENTS,
        separator: ' ',
        get indent() {
          return block === ROOT ? '' : indentAt(file.tree.text, open) + printer.step();
        },
      }),
      entryAt: (node) => byNode.get(node) as BraceEntry,
      print: (fresh, { beside, indent }) => printer.lines(fresh, indent, nearestFirst(nodes, beside?.node)),
    };
  }

  /** Writes another key over each occurrence, unless their values would then be read as something else. */
  #rename(group: Group, name: string, shape: Shape, value: Value | undefined): boolean {
    const values = group.entries.map((entry) => readValue(this.#entries, shape, SILENT, entry));
    const read = isListed({ ...group, shape }) ? values : values.at(-1);
    if (group.name === ITEMS || name === ITEMS || !isWord(name) || !equal(read, value)) return false;
    for (const entry of group.entries) this.splicer.replace(this.#entries.tree.span(entry + 1), name);
    return true;
  }

  #key(block: Block, group: Group, change: Change): void {
    if (change.kind === 'list') this.#list(block, group, change);
    else if (group.shape.name === undefined && (isListed(group) || isList(change.after))) {
      // A key that no schema describes is a list only while it occurs more than once.
      this.#list(
        block,
        group,
        diff(occurrences(change.before), occurrences(change.after), {}, change.path) as ListChange,
      );
    } else this.#entry(block, winner(group), group, change);
  }

  #list(block: Block, group: Group, change: ListChange): void {
    const { name, shape, entries } = group;
    for (const [index, inner] of change.changed) this.#entry(block, entries[index] as number, group, inner);
    if (!isRearranged(change)) return;
    // An unknown key is named by its first occurrence, so the one that comes first now has to spell it.
    const first = shape.name === undefined ? entries[change.sources[0] ?? -1] : undefined;
    if (first !== undefined) this.splicer.replace(this.#entries.tree.span(first + 1), name);
    const items = entries.map(block.entryAt);
    block.editor.editList(change, {
      items,
      spaced: items.every(({ isSection }) => isSection),
      print: ({ value, path }, placement) => block.print({ name, shape, value, path }, placement),
    });
  }

  #entry(block: Block, entry: number, { name, shape }: Group, change: Change): void {
    const inner = this.#entries.block(entry);
    const fresh: NewEntry = { name, shape, value: change.after, path: change.path };
    if (inner !== undefined && change.kind === 'record') this.block(inner, shape, change);
    else if (inner !== undefined || isBlock(fresh)) {
      // Comments between the key and its value go above the entry.
      block.editor.replace(block.entryAt(entry), (placement) => [
        ...this.#entries.innerComments(entry).map((comment) => placement.indent + comment),
        ...block.print(fresh, placement),
      ]);
    } else this.#token(this.#entries.value(entry), shape, change.after, change.path);
  }

  #token(token: number, shape: Shape, value: Value, path: Path): void {
    const { tree } = this.#entries;
    const old = tree.spelling(token);
    const wanted = shape.inline && isRecord(value) ? shape.inline.update(unquote(old), value, path) : value;
    const spelling = spellToken(wanted, shape.inline ? 'text' : shape.type, old, path);
    // A word that takes the place of a string must not run into its neighbours.
    const pad = (offset: number): string =>
      old.startsWith('"') && !spelling.startsWith('"') && isSolid(tree.text.charAt(offset)) ? ' ' : '';
    replaceValue(
      this.splicer,
      tree.span(token),
      pad(tree.start(token) - 1) + spelling + pad(tree.end(token)),
      COMMENTS,
    );
  }
}

export function write(entries: Entries, root: Shape, change: Change): TextEdit[] {
  const writer = new Writer(entries);
  writer.block(ROOT, root, asRecordChange(change));
  return writer.splicer.edits();
}
