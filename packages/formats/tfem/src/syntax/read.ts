import type { Span, Value } from '@fl/core';
import { nearest, type Reporter, setKey, show, type Tree } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import type { Code } from '../codes';
import { checkCount } from '../counts';
import { Kind } from '../tfem.generated';
import { checkLastComment } from '../unclosed-comment';
import { checkBraces } from './braces';
import { readScalar, wantsText } from './scalars';
import {
  ITEM_NAMES,
  isUnclosed,
  knownKey,
  type Shape,
  type Slot,
  type Statement,
  shapeOf,
  unknownStatements,
} from './shape';

/** Builds the value of a map, and reports what is wrong with its syntax. */
export class ValueReader {
  readonly unread: Span[] = [];
  /** The lists that have an unreadable item, so that positions in them cannot be trusted. */
  readonly damaged = new WeakSet<object>();
  readonly #tree: Tree;
  readonly #report: Reporter<Code>;
  readonly #isBalanced: boolean;
  /** The numbers with more decimals than the draft asks for. */
  readonly #tooPrecise: number[] = [];

  constructor(tree: Tree, report: Reporter<Code>) {
    this.#tree = tree;
    this.#report = report;
    this.#isBalanced = checkBraces(tree, report);
    checkLastComment(tree, report, { opensAnywhere: false });
  }

  /** Reads the whole map. */
  map(root: Shape, field: Field): Value {
    const value = this.read(root, '', field);
    const [first] = this.#tooPrecise;
    if (first === undefined) return value;
    const others = this.#tooPrecise.length > 1 ? ` The map has ${this.#tooPrecise.length} such numbers.` : '';
    const message = `${this.#tree.spelling(first)} has more than the three decimals that the TFEM draft asks for, so other tools may round it.${others}`;
    this.#report.info('tfem/many-decimals', this.#tree.span(first), message, {
      hint: 'No change is needed for fl. If you round a vertex, round it the same way in every sector that shares it.',
    });
    return value;
  }

  #scalar(node: number, field: Field | undefined): Value {
    const value = readScalar(this.#tree.spelling(node), field);
    const isFraction = field?.type === 'number' && typeof value === 'number' && !Number.isInteger(value);
    if (isFraction && Math.round(value * 1000) / 1000 !== value) this.#tooPrecise.push(node);
    return value;
  }

  /** `owner` is the field of the block that the value is in. */
  read(shape: Shape, key: string, field: Field | undefined, owner?: Field): Value {
    const tree = this.#tree;
    if (shape.kind === 'repeated') return shape.items.map((item) => this.#slot(item, owner));
    if (shape.kind === 'named') return this.#entries(shape.entries, undefined);
    if (shape.statement) this.#checkEnd(shape.statement, field, owner);
    if (shape.kind === 'list') return this.#list(shape, key, field);
    if (shape.kind === 'record') {
      const unknown = shape.skipped.length > 0 ? unknownStatements(tree, shape.body, field) : undefined;
      for (const statement of shape.skipped)
        this.#skip(statement, 'Write it as Key: value, or as Key { … }.', unknown?.has(statement.node) ?? false);
      return this.#entries(shape.entries, field);
    }
    const values = shape.statement?.values ?? [];
    if (shape.kind === 'tuple' && wantsText(field) && this.#isPhrase(values)) return this.#phrase(values);
    if (shape.kind === 'tuple') return values.map((node) => this.#scalar(node, field?.item));
    if (values[0] === undefined) return field?.type === 'text' ? '' : null;
    return this.#scalar(values[0], field);
  }

  /** Whether values are words with only spaces between them. */
  #isPhrase(values: readonly number[]): boolean {
    const tree = this.#tree;
    const gapAfter = (node: number, index: number): string =>
      tree.text.slice(tree.end(node), tree.start(values[index + 1] as number));
    return (
      values.every((node) => tree.kind(node) === Kind.word) &&
      values.slice(0, -1).every((node, index) => gapAfter(node, index).trim() === '')
    );
  }

  /** Reads text without quotes as it was meant. */
  #phrase(values: readonly number[]): string {
    const span = { start: this.#tree.start(values[0] as number), end: this.#tree.end(values.at(-1) as number) };
    const phrase = this.#tree.text.slice(span.start, span.end);
    const text = phrase.replace(/^[“„](.*)[”“]$/, '$1');
    const message = `${show(text)} contains spaces but is not in straight quotes, so other tools may read only its first word.`;
    this.#report.error('tfem/unquoted-text', span, message, {
      hint: 'Put it in straight double quotes ("). If these are several items, write each on its own line.',
      fix: { title: 'Put it in quotes', safe: false, edits: [{ ...span, text: `"${text}"` }] },
    });
    return text;
  }

  #slot(slot: Slot, owner: Field | undefined): Value {
    const shape = shapeOf(this.#tree, slot);
    if (shape.kind !== 'repeated' && slot.statements.length > 1) this.#reportRepeats(slot);
    return this.read(shape, slot.key, slot.field, owner);
  }

  #entries(entries: ReadonlyMap<string, Slot>, owner: Field | undefined): Value {
    const record = {};
    for (const slot of entries.values()) setKey(record, slot.key, this.#slot(slot, owner));
    return record;
  }

  #list({ statement, items, skipped }: Extract<Shape, { kind: 'list' }>, key: string, field: Field | undefined): Value {
    const values = items.map((item) => this.#slot(item, field));
    const name = ITEM_NAMES[key];
    for (const inner of skipped) {
      if (inner.isBroken || inner.key === undefined)
        this.#skip(inner, `Write only ${name ? `${name} blocks` : 'rows of values'} in ${key}.`, !field);
      else this.#skipNonItem(inner, inner.key, key);
    }
    const [count] = statement.values;
    const spelling = count === undefined ? undefined : this.#tree.spelling(count);
    if ((skipped.length > 0 || !this.#isBalanced) && Number(spelling) !== items.length) this.damaged.add(values);
    if (count !== undefined && spelling !== undefined && this.#isBalanced) {
      checkCount(this.#report, {
        name: key,
        span: this.#tree.span(count),
        spelling,
        found: items.length,
        skipped: skipped.length,
        severity: field ? 'error' : 'warning',
        outcome: 'A tool that trusts the count will read the list incorrectly.',
      });
    }
    return values;
  }

  /** A statement without a block must end before the next one starts. */
  #checkEnd({ node, block }: Statement, field: Field | undefined, owner: Field | undefined): void {
    const tree = this.#tree;
    const next = tree.after(node);
    if (
      block === undefined &&
      next < tree.after(0) &&
      tree.kind(next) === Kind.statement &&
      tree.kind(next + 1) === Kind.key
    ) {
      const end = tree.end(node);
      if (/[;\r\n]/.test(tree.text.slice(end, tree.start(next)))) return;
      // However a reader splits the line, it skips all of it.
      const isUnknown = !field && !(owner && knownKey(owner, tree.spelling(next + 1)));
      this.#report[isUnknown ? 'info' : 'error'](
        'tfem/missing-semicolon',
        tree.span(next + 1),
        'This key is on the same line as another, with no semicolon before it. Other tools may read the two as one setting.',
        {
          hint: 'Add a semicolon before it, or start a new line. If it is part of a text, put the text in quotes.',
          fix: { title: 'Add a semicolon', safe: false, edits: [{ start: end, end, text: ';' }] },
        },
      );
    }
  }

  /** A reader must skip what it does not know, so a problem in that is only a note. */
  #skip({ node, values, block, key }: Statement, hint: string, isUnknown: boolean): void {
    const report = this.#report[isUnknown ? 'info' : 'error'];
    const tree = this.#tree;
    const span = tree.span(node);
    const unclosed = tree.children(node).find((child) => isUnclosed(tree, child));
    this.unread.push(span);
    if (tree.kind(node) === Kind.strayBrace) {
      this.#report.error('tfem/syntax', span, 'This } has no matching {, so a block may end in the wrong place.', {
        hint: 'Delete it, or add the { that it belongs to.',
      });
    } else if (unclosed !== undefined) {
      report('tfem/syntax', tree.span(unclosed), 'This text has no closing quote, so it is skipped.', {
        hint: 'Add " before the end of the line.',
      });
    } else if (block !== undefined && key !== undefined) {
      const message = `Only a count is allowed between ${show(tree.spelling(key))} and its block, so the block is skipped.`;
      this.#report.warning('tfem/skipped-block', tree.span(values[0] ?? key), message, {
        hint: 'Move the value into the block.',
      });
    } else {
      const end = Math.min(span.end, block === undefined ? span.end : tree.start(block) + 1);
      const message = `${show(tree.text.slice(span.start, end))} is not valid here, so it is skipped.`;
      report('tfem/syntax', { start: span.start, end }, message, { hint });
    }
  }

  #skipNonItem({ node }: Statement, keyNode: number, list: string): void {
    const written = this.#tree.spelling(keyNode);
    const name = ITEM_NAMES[list];
    this.unread.push(this.#tree.span(node));
    this.#report.warning(
      'tfem/skipped-block',
      this.#tree.span(keyNode),
      `${show(written)} is not an item of ${list}, so it is skipped.`,
      {
        suggestion: name && nearest(written, [name]),
        hint: `Write only ${name ? `${name} blocks` : 'rows of values, without keys,'} in ${list}.`,
      },
    );
  }

  #reportRepeats({ key, statements }: Slot): void {
    const spanOf = (statement: Statement): Span => this.#tree.span(statement.key ?? statement.node);
    const related = [{ where: spanOf(statements.at(-1) as Statement), message: 'This one is used.' }];
    for (const statement of statements.slice(0, -1)) {
      const message = `${key} is set again further down, so this one has no effect.`;
      this.#report.warning('tfem/repeated-key', spanOf(statement), message, { hint: 'Delete one of them.', related });
    }
  }
}
