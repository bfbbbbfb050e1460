import { EditError, equal, type Path, type Span, type TextEdit, type Value, type ValueRecord } from '@fl/core';
import {
  applyEdits,
  entriesOf,
  foldCase,
  isList,
  matchTree,
  show,
  skipBlanksBack,
  spellNumber,
  type Tree,
} from '@fl/core/format';
import type { Inline } from '../braces/shape';
import { grammar, Kind } from './allows.generated';

/** Each setting as the game's files write it, in their order. */
const LABELS = new Map(
  ['RP', 'Human', 'Zuul', 'Hiver', 'Tarkas', 'Liir', 'Morrigi', '_NPC'].map((label) => [foldCase(label), label]),
);
const ORDER = ['to', ...LABELS.keys(), 'unparsed'];

/** One token, and the part of it that is the value. */
interface Part extends Span {
  key: string;
  value: Span;
}

function partsOf(text: string): Part[] {
  const tree = matchTree(grammar, text) as Tree;
  return tree.children(0).map((node) => {
    const start = tree.start(node);
    const end = tree.end(node);
    const kind = tree.kind(node);
    if (kind === Kind.setting)
      return { start, end, key: tree.spelling(node + 1).toLowerCase(), value: tree.span(node + 2) };
    return { start, end, key: kind === Kind.child ? 'to' : 'unparsed', value: tree.span(node) };
  });
}

function read(text: string): ValueRecord {
  const edge: Record<string, Value> = {};
  const unparsed: string[] = [];
  for (const { key, value } of partsOf(text)) {
    const spelling = text.slice(value.start, value.end);
    if (key === 'unparsed') unparsed.push(spelling);
    else edge[key] = key === 'to' ? spelling : Number(spelling);
  }
  return unparsed.length > 0 ? { ...edge, unparsed } : edge;
}

function spellPart(key: string, value: Value, like: string, path: Path): string {
  if (!ORDER.includes(key))
    throw new EditError([...path, key], `an allows string can contain only ${ORDER.slice(0, -1).join(', ')}.`);
  if (LABELS.has(key)) {
    if (Number.isInteger(value)) return spellNumber(value as number, like, { plain: true });
    throw new EditError([...path, key], `it must be a whole number, not ${show(value)}.`);
  }
  const words = key === 'unparsed' && isList(value) ? value : [value];
  if (words.every((word) => typeof word === 'string' && /^[^ \t]+$/.test(word))) return words.join(' ');
  throw new EditError([...path, key], `it must be one word, not ${show(value)}.`);
}

function spellToken(key: string, value: Value, path: Path): string {
  return (LABELS.has(key) ? `${LABELS.get(key)}:` : '') + spellPart(key, value, '', path);
}

const blanksBefore = (text: string, part: Span): string => text.slice(skipBlanksBack(text, part.start), part.start);

function inOrder(value: ValueRecord): [string, Value][] {
  return entriesOf(value).sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b));
}

function print(value: ValueRecord, like = '', path: Path): string {
  const parts = partsOf(like).slice(1);
  return inOrder(value)
    .map(([key, part], index) => {
      const token = spellToken(key, part, path);
      if (index === 0) return token;
      const model = parts.find((other) => other.key === key) ?? parts.at(-1);
      return (model ? blanksBefore(like, model) : ' ') + token;
    })
    .join('');
}

function update(text: string, value: ValueRecord, path: Path): string {
  const parts = partsOf(text);
  const old = read(text);
  if (old.to === undefined || value.to === undefined) return print(value, text, path);
  const isGone = ({ key }: Part): boolean =>
    value[key] === undefined || (key === 'unparsed' && !equal(old[key], value[key]));
  const kept = parts.filter((part) => !isGone(part));
  const edits: TextEdit[] = parts
    .filter(isGone)
    .map(({ start, end }) => ({ start: skipBlanksBack(text, start), end, text: '' }));
  for (const [key, wanted] of inOrder(value)) {
    if (equal(old[key], wanted)) continue;
    const span = kept.findLast((part) => part.key === key)?.value;
    if (span) edits.push({ ...span, text: spellPart(key, wanted, text.slice(span.start, span.end), path) });
    else {
      const token = spellToken(key, wanted, path);
      const anchor = kept.findLast((part) => ORDER.indexOf(part.key) < ORDER.indexOf(key)) as Part;
      const last = parts.at(-1) as Part;
      edits.push({
        start: anchor.end,
        end: anchor.end,
        text: ((parts.length > 1 && blanksBefore(text, last)) || ' ') + token,
      });
    }
  }
  return applyEdits(text, edits);
}

function locate(text: string, [key, index, ...deeper]: Path): Span | undefined {
  const spans = partsOf(text).flatMap((part) => (part.key === key ? [part.value] : []));
  const first = spans[0];
  const last = spans.at(-1);
  if (key !== 'unparsed') return index === undefined ? last : undefined;
  if (index === undefined) return first && last && { start: first.start, end: last.end };
  return typeof index === 'number' && deeper.length === 0 ? spans[index] : undefined;
}

/** The parts of an `allows` string, as values that are edited in place. */
export const allowsString: Inline = { read, locate, update, print };
