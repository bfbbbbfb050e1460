import type { Path, Span, Value, ValueRecord } from '@fl/core';
import { formatPath } from '@fl/core';
import { type Place, type Reporter, setKey } from '@fl/core/format';
import type { Code } from '../codes';
import { isQuoted, readToken, unquote } from '../tokens';
import { type Entries, type Group, isListed, ROOT, winner } from './entries';
import { ITEMS, type Shape } from './shape';

/** The `max_` key that goes with a `min_` key, or the reverse, if it is missing from the block. */
function missingCounterpart({ name }: Group, groups: ReadonlyMap<string, Group>, shape: Shape): string | undefined {
  const twin = name.replace(/^(min|max)_/, (prefix) => (prefix === 'min_' ? 'max_' : 'min_'));
  return shape.keys.has(twin) && !groups.has(twin) ? twin : undefined;
}

/** Builds a file's value, or that of the entry `only`, reporting each key whose earlier occurrences are lost. */
export function readValue(entries: Entries, root: Shape, report: Reporter<Code>, only?: number): Value {
  const { tree } = entries;
  const path: (string | number)[] = [];

  const readEntry = (entry: number, shape: Shape, step: string | number): Value => {
    const block = entries.block(entry);
    if (block !== undefined) {
      path.push(step);
      const record = readBlock(block, shape);
      path.pop();
      return record;
    }
    const spelling = tree.spelling(entries.value(entry));
    return shape.inline ? shape.inline.read(unquote(spelling)) : readToken(spelling, shape.type);
  };

  const reportRepeat = (group: Group, twin: string | undefined): void => {
    const spellings = group.entries.map((entry) => unquote(tree.spelling(entries.value(entry))));
    const agree = new Set(spellings).size === 1;
    const where = [...path, group.name];
    if (twin !== undefined && !agree && spellings.length === 2) {
      const mistaken = group.entries[twin.startsWith('max_') ? 1 : 0] ?? 0;
      const message = `${formatPath(where)} is set twice, and ${twin} is missing. One of the two is probably a typo, so its value is lost.`;
      const title = `Change the ${twin.startsWith('max_') ? 'second' : 'first'} to ${twin}`;
      report.warning('sots/repeated-key', { path: where, key: true }, message, {
        hint: `${title}.`,
        fix: { title, safe: false, edits: [{ ...tree.span(mistaken + 1), text: twin }] },
      });
      return;
    }
    const times = spellings.length === 2 ? 'twice' : `${spellings.length} times`;
    const outcome = agree ? ' to the same value, which is harmless' : '. fl uses the last value, but the game may not';
    report[agree ? 'info' : 'warning'](
      'sots/repeated-key',
      { path: where, key: true },
      `${formatPath(where)} is set ${times}${outcome}.`,
      {
        hint: 'Keep one and delete the rest.',
        related: group.entries
          .slice(0, -1)
          .slice(-5)
          .map((entry) => ({ where: tree.span(entry + 1), message: 'Also set here.' })),
      },
    );
  };

  const readBlock = (block: number, shape: Shape): ValueRecord => {
    const record = {};
    const groups = entries.group(block, shape);
    for (const group of groups.values()) {
      if (isListed(group)) {
        path.push(group.name);
        setKey(
          record,
          group.name,
          group.entries.map((entry, index) => readEntry(entry, group.shape, index)),
        );
        path.pop();
      } else {
        if (group.entries.length > 1) reportRepeat(group, missingCounterpart(group, groups, shape));
        setKey(record, group.name, readEntry(winner(group), group.shape, group.name));
      }
    }
    return record;
  };

  return only === undefined ? readBlock(ROOT, root) : readEntry(only, root, 0);
}

function childrenOf(entries: Entries, block: number, shape: Shape): (Place & { name: string })[] {
  return [...entries.group(block, shape).values()]
    .flatMap(({ name, shape, entries: all }) => all.map((entry) => ({ ...placeOf(entries, entry, shape), name })))
    .sort((a, b) => a.start - b.start);
}

function placeOf(entries: Entries, entry: number, shape: Shape): Place {
  const { tree } = entries;
  const name = entries.key(entry);
  const key = name === undefined ? name : tree.span(name);
  const value = entries.value(entry);
  const start = tree.start(value);
  if (entries.block(entry) === undefined) return { kind: tree.kindName(value), start, end: tree.end(value), key };
  return { kind: 'block', start, end: entries.span(entry).end, key, children: () => childrenOf(entries, value, shape) };
}

function listPlace(entries: Entries, group: Group): Place {
  const [first = 0] = group.entries;
  const key = group.name === ITEMS ? undefined : entries.tree.span(first + 1);
  return { kind: 'list', start: entries.span(first).start, end: entries.span(winner(group)).end, key };
}

function inlinePlace(entries: Entries, entry: number, shape: Shape, path: Path): Place | undefined {
  const token = entries.value(entry);
  const spelling = entries.tree.spelling(token);
  const part: Span | undefined = shape.inline?.locate(unquote(spelling), path);
  const offset = entries.tree.start(token) + Number(isQuoted(spelling));
  return part && { kind: 'part', start: offset + part.start, end: offset + part.end };
}

export function locate(entries: Entries, root: Shape, path: Path): Place | undefined {
  if (path.length === 0) {
    return { kind: 'file', ...entries.tree.span(ROOT), children: () => childrenOf(entries, ROOT, root) };
  }
  let block = ROOT;
  let shape = root;
  for (let at = 0; ; ) {
    const name = path[at++];
    const group = typeof name === 'string' ? entries.find(block, shape, name) : undefined;
    if (!group) return undefined;
    if (isListed(group) && at === path.length) return listPlace(entries, group);
    const index = isListed(group) ? path[at++] : group.entries.length - 1;
    const entry = typeof index === 'number' ? group.entries[index] : undefined;
    if (entry === undefined) return undefined;
    if (at === path.length) return placeOf(entries, entry, group.shape);
    const inner = entries.block(entry);
    if (inner === undefined) return inlinePlace(entries, entry, group.shape, path.slice(at));
    block = inner;
    shape = group.shape;
  }
}
