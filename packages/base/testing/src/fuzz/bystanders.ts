import { type Document, equal, formatPath, type Path, type SyntaxNode, valueAt } from '@fl/core';
import { decode, isList, lineEnd } from '@fl/core/format';
import { LawViolation } from '../law';
import { keepsEncoding } from '../locality';
import { eachValue } from '../paths';
import { copyOf, type Operation, operate, type Step } from './step';

const MOST_BYSTANDERS = 60;

/** Stands for a scalar while a step is rehearsed, to show where it ends up. */
class Marker {
  readonly path: Path;

  constructor(path: Path) {
    this.path = path;
  }
}

/** Some of the scalars that a step leaves alone, each with its path before and after. */
function bystanders(document: Document, step: Step): [Path, Path][] {
  const rehearsal = copyOf(document.value, (_, path) => new Marker(path));
  for (const operation of step.operations) operate(rehearsal, operation);
  const all: [Path, Path][] = [];
  for (const [path, value] of eachValue(rehearsal)) if (value instanceof Marker) all.push([value.path, path]);
  const stride = Math.ceil(all.length / MOST_BYSTANDERS);
  return all.filter((_, index) => index % stride === 0);
}

/** The comment after a value that ends its line. Numbers are left out, since an index comment is renumbered. */
function commentAfter({ text }: Document, node: SyntaxNode): string | undefined {
  const rest = text.slice(node.end, lineEnd(text, node.end));
  return /^,?[ \t]+((?:#|\/\/).*)/.exec(rest)?.[1]?.replace(/\d+/g, '').trim();
}

/** Whether that comment is a value after all: `//` starts one in YAML, `#` in a brace file, and both in a CSV cell. */
function isValueAfter(document: Document, node: SyntaxNode): boolean {
  const marker = node.end + document.text.slice(node.end).search(/[#/]/);
  for (const { kind, end } of document.pieces())
    if (end > marker) return ['text', 'word', 'bare', 'cell'].includes(kind);
  return false;
}

/** Equal scalars of one list have no identity, so a draft cannot say which of them moved. */
function twinsOf({ value }: Document, path: Path): Path[] {
  const [list, item] = [valueAt(value, path.slice(0, -1)), valueAt(value, path)];
  if (!isList(list)) return [];
  return list.flatMap((other, index) => (index !== path.at(-1) && equal(other, item) ? [path.with(-1, index)] : []));
}

/** A list whose value stays the same is not touched, even when two equal items of it have changed places. */
function placeAfter(before: Document, after: Document, from: Path, to: Path): Path {
  const depth = from.findIndex(
    (step, at) =>
      step !== to[at] && equal(valueAt(before.value, from.slice(0, at)), valueAt(after.value, to.slice(0, at))),
  );
  return depth < 0 ? to : [...to.slice(0, depth), ...from.slice(depth)];
}

function isMoveBeside({ kind, path }: Operation, item: Path): boolean {
  return kind === 'move' && equal(path.slice(0, -1), item.slice(0, -1));
}

function fail(detail: string): never {
  throw new LawViolation('edits are local', detail);
}

function checkBystanders(before: Document, after: Document, step: Step): void {
  const spelling = (node: SyntaxNode): string => node.text.replace(/\s+/g, ' ');
  for (const [from, rehearsed] of bystanders(before, step)) {
    const to = placeAfter(before, after, from, rehearsed);
    const [old, now] = [before.node(from), after.node(to)];
    // A format may sort a list. A blank cell may need quotes once it is alone on its line.
    if (!old?.text.trim() || !now || !equal(valueAt(after.value, to), valueAt(before.value, from))) continue;
    const twins = twinsOf(after, to);
    if (twins.length + twinsOf(before, from).length > 0 && !equal([...from], [...to])) continue;
    // When twins are taken out and one is put back, even at its old index, that may be either.
    if (twinsOf(before, from).length > twins.length && step.operations.some((other) => isMoveBeside(other, from)))
      continue;
    // Sorting may put a new twin at its index, and it at the twin's.
    if (old.text !== now.text && twins.some((twin) => after.node(twin)?.text === old.text)) continue;
    // An alias that loses its anchor has to be written out.
    const isAliased = (): boolean => from.some((_, depth) => before.node(from.slice(0, depth + 1))?.kind === 'alias');
    // An unclosed quote has to be closed before anything can follow it.
    const isFaulty = (): boolean =>
      before.diagnostics.some(({ start, severity }) => severity === 'error' && start === old.start);
    if (spelling(old) !== spelling(now) && !isAliased() && !isFaulty())
      fail(`a value that was left alone is respelt, at ${formatPath(from)}`);
    const comment = commentAfter(before, old);
    // A twin that moved can end up at the index that it had, so the comment may be beside the other.
    if (
      comment &&
      twins.flatMap((twin) => after.node(twin) ?? []).some((twin) => commentAfter(after, twin) === comment)
    )
      continue;
    const rest = after.text.slice(now.end, lineEnd(after.text, now.end));
    // Once a value no longer ends its line, its comment has to stand elsewhere.
    const home = /^,?[ \t]*(#|\/\/|$)/.test(rest) ? rest : after.text;
    if (comment && !isAliased() && !home.replace(/\d+/g, '').includes(comment) && !isValueAfter(before, old))
      fail(`a value that was left alone lost its comment, at ${formatPath(from)}`);
  }
}

function lineEndings({ text }: Document): Set<string> {
  return new Set(text.match(/\r\n?|\n/g));
}

/** Law 4, for any step in a text: what it does not name keeps its spelling, comment, encoding and line endings. */
export function checkLeftAlone(before: Document, after: Document, step: Step, isSound: () => boolean): void {
  if (!before.format.isText) return;
  if (!keepsEncoding(before, after)) fail('the encoding changed');
  // Removing a key removes its repeats too, though they are not in the value.
  const repeats = before.diagnostics.filter(({ code }) => code.endsWith('/duplicate-key'));
  // Once the last accent that told is gone, the same bytes are decoded another way.
  const text =
    before.encoding && before.encoding !== after.encoding ? decode(after.bytes(), before.encoding) : after.text;
  for (const { start, end } of before.unread) {
    if (repeats.some((repeat) => repeat.start >= start && repeat.start < end)) continue;
    if (!text.includes(before.text.slice(start, end).trim())) fail('text that could not be parsed is changed');
  }
  const endings = lineEndings(before);
  const bringsBreak = [...eachValue(step.operations)].some(
    ([, value]) => typeof value === 'string' && /[\r\n]/.test(value),
  );
  if (endings.size === 1 && lineEndings(after).size > 1 && !bringsBreak && isSound())
    fail('the line endings are now mixed');
  // Only `edit` knows which list item is which.
  if (step.method === 'edit' && before.unread.length === 0) checkBystanders(before, after, step);
}
