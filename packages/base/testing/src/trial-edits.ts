import { type Document, equal, type Path, type Value, valueAt } from '@fl/core';
import { isList } from '@fl/core/format';
import { distinctFrom } from './distinct';
import { Layout } from './locality/layout';
import { eachValue, nudge } from './paths';
import type { Operation } from './step';

/** How many neighbouring entries are looked at for the one that would show most. */
const CANDIDATES = 12;

/** Small changes to some scalars, spread evenly over a file. */
export function* scalarEdits(document: Document, count: number): Generator<Operation & { value: Value }> {
  if (count <= 0) return;
  let scalars = 0;
  for (const [, value] of eachValue(document.value)) if (typeof value !== 'object') scalars++;
  const stride = Math.ceil(scalars / count);
  let index = 0;
  for (const [path, old] of eachValue(document.value)) {
    const value = typeof old !== 'object' && index++ % stride === stride >> 1 ? nudge(old) : undefined;
    if (value !== undefined) yield { kind: 'set', path, value };
  }
}

/** One way to rearrange a file. `plan` gives no operations for an entry that it does not suit. */
interface Trial {
  of: 'items' | 'keys';
  plan(path: Path, value: Value, siblings: readonly Value[]): Operation[];
}

const TRIALS: readonly Trial[] = [
  { of: 'items', plan: (path) => [{ kind: 'remove', path }] },
  {
    of: 'items',
    plan(path, value, siblings) {
      if (siblings.length < 2 || siblings.filter((other) => equal(other, value)).length > 1) return [];
      const to = (Number(path.at(-1)) + Math.ceil(siblings.length / 2)) % siblings.length;
      return [{ kind: 'move', path, to }];
    },
  },
  {
    of: 'items',
    plan(path, model, siblings) {
      const value = distinctFrom(model, siblings);
      const index = Number(path.at(-1)) + (siblings.length % 2);
      return value === undefined ? [] : [{ kind: 'insert', path: path.with(-1, index), value }];
    },
  },
  {
    // The one key that is known to suit a record is one that it had.
    of: 'keys',
    plan: (path, value) => [
      { kind: 'remove', path },
      { kind: 'insert', path, value },
    ],
  },
];

/** An entry with a comment has most to lose. One on a line of its own is seldom a fixed cell, such as a coordinate. */
function interestOf(layout: Layout, path: Path): number {
  const entry = layout.entry(path);
  if (!entry || !layout.opensLine(entry)) return 0;
  return layout.beside(entry) || layout.above(entry).length > 0 ? 2 : 1;
}

/** Inserts, removals and moves, spread over a file. Each series starts from the file as it is. */
export function* rearrangementsOf(document: Document, count: number): Generator<Operation[]> {
  if (count <= 0) return;
  const entries: Record<Trial['of'], Path[]> = { items: [], keys: [] };
  for (const [path] of eachValue(document.value))
    entries[typeof path.at(-1) === 'number' ? 'items' : 'keys'].push(path);
  const trials = TRIALS.filter(({ of }) => entries[of].length > 0);
  const layout = Layout.of(document);
  const tried = new Set<string>();
  for (let round = 0; round < count; round++) {
    // Files that get only one trial each do not all get the same one.
    const trial = trials[(round + document.content.length) % trials.length];
    if (!trial) return;
    const paths = entries[trial.of];
    const first = Math.floor(((round + 0.5) * paths.length) / count);
    const stride = Math.ceil(paths.length / count / CANDIDATES);
    const candidates = Array.from(
      { length: CANDIDATES },
      (_, rank) => paths[(first + rank * stride) % paths.length] ?? [],
    )
      .map((path) => ({ path, interest: interestOf(layout, path) }))
      .sort((a, b) => b.interest - a.interest);
    for (const { path } of candidates) {
      const name = JSON.stringify([trials.indexOf(trial), path]);
      if (tried.has(name)) continue;
      tried.add(name);
      const parent = valueAt(document.value, path.slice(0, -1));
      const series = trial.plan(path, valueAt(document.value, path) as Value, isList(parent) ? parent : []);
      if (series.length === 0) continue;
      yield series;
      break;
    }
  }
}
