import { EditError, type Path, type TextEdit, type Value } from '@fl/core';
import {
  type Change,
  diff,
  foldCase,
  isList,
  isRearranged,
  isRecord,
  type ListChange,
  type RecordChange,
  replaceValue,
  Splicer,
} from '@fl/core/format';
import { COMMENTS, isSolid, LINE_ENDING, spellToken, unquote } from '../tokens';
import { BlockEditor } from './block-editor';
import { type Entries, type Group, isListed, ROOT, winner } from './entries';
import { isBlock, type NewEntry, newEntries, Printer } from './print';
import { childShape, occurrences, type Shape } from './shape';

class Writer {
  readonly splicer: Splicer;
  readonly #entries: Entries;
  readonly #printer: Printer;

  constructor(entries: Entries) {
    this.splicer = new Splicer(entries.tree.text, LINE_ENDING);
    this.#entries = entries;
    this.#printer = new Printer(entries);
  }

  block(block: number, shape: Shape, change: RecordChange): void {
    const editor = new BlockEditor(this.#entries, this.splicer, this.#printer, block);
    const groupOf = (name: string) => this.#entries.find(block, shape, name) as Group;
    for (const [name, inner] of change.changed) this.#key(editor, groupOf(name), inner);
    for (const entry of change.removed.flatMap((name) => groupOf(name).entries)) editor.remove(entry);

    if (change.added.length === 0) return;
    const anchors = editor.anchors();
    for (const name of change.added) {
      const fresh = newEntries(name, change.after[name] as Value, shape, change.path);
      editor.insert(fresh, fresh.some(isBlock) ? anchors.at(-1) : this.#anchorFor(name, shape, anchors));
    }
  }

  /** A new value goes after the key that comes closest before it in the usual order, or else after the last value. */
  #anchorFor(name: string, shape: Shape, anchors: readonly number[]): number | undefined {
    const values = anchors.filter((entry) => this.#entries.block(entry) === undefined);
    const lastOf = new Map(values.map((entry) => [foldCase(this.#entries.spelledKey(entry) ?? ''), entry]));
    const order = [...shape.keys.keys()];
    const earlier = order.slice(0, Math.max(0, order.indexOf(childShape(shape, name).name ?? '')));
    return lastOf.get(earlier.findLast((key) => lastOf.has(key)) ?? ' ') ?? values.at(-1);
  }

  #key(editor: BlockEditor, group: Group, change: Change): void {
    if (change.kind === 'list') this.#list(editor, group, change);
    else if (group.shape.name === undefined && (isListed(group) || isList(change.after))) {
      // A key that no schema describes is a list only while it occurs more than once.
      this.#list(
        editor,
        group,
        diff(occurrences(change.before), occurrences(change.after), {}, change.path) as ListChange,
      );
    } else this.#entry(editor, winner(group), group, change);
  }

  #list(editor: BlockEditor, group: Group, change: ListChange): void {
    const { name, shape, entries } = group;
    for (const [index, inner] of change.changed) this.#entry(editor, entries[index] as number, group, inner);
    if (!isRearranged(change)) return;
    // An unknown key is named by its first occurrence, so the one that comes first now has to spell it.
    const first = shape.name === undefined ? entries[change.sources[0] ?? -1] : undefined;
    if (first !== undefined) this.splicer.replace(this.#entries.tree.span(first + 1), name);
    editor.splice(entries, change, ({ value, index }) => ({ name, shape, value, path: [...change.path, index] }));
  }

  #entry(editor: BlockEditor, entry: number, { name, shape }: Group, change: Change): void {
    const block = this.#entries.block(entry);
    const fresh: NewEntry = { name, shape, value: change.after, path: change.path };
    if (block !== undefined && change.kind === 'record') this.block(block, shape, change);
    else if (block !== undefined || isBlock(fresh)) editor.replace(entry, fresh);
    else this.#token(this.#entries.value(entry), shape, change.after, change.path);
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
  if (change.kind !== 'record') throw new EditError([], 'a brace file holds a group of keys.');
  const writer = new Writer(entries);
  writer.block(ROOT, root, change);
  return writer.splicer.edits();
}
