import { EditError, equal, type Path, type Value } from '@fl/core';
import type { Change } from '@fl/core/format';
import { type Entry, entryAt, isMap, type Node, type Outline } from './nodes';

/**
 * Finds the aliases that need no edit, because their anchor changes just as they are meant to. Throws for a change that
 * would alter or orphan an alias that is meant to stay as it is.
 */
export function aliasesThatFollow({ root, aliases }: Outline, change: Change, text: string): Set<Node> {
  const changes = new Map<Node, Change>();
  const gone = new Map<Node, Path>();
  const drop = ({ key, node }: Entry, path: Path): void => {
    if (key) gone.set(key, path);
    gone.set(node, path);
    for (const entry of node.entries) drop(entry, path);
  };
  const visit = (node: Node, inner: Change): void => {
    changes.set(node, inner);
    const { path } = inner;
    if (inner.kind === 'replace' || node.target) {
      for (const entry of node.entries) drop(entry, path);
      return;
    }
    const kept = new Set<unknown>(inner.kind === 'list' ? inner.sources : Object.keys(inner.after));
    for (const [index, entry] of node.entries.entries()) {
      const step = isMap(node) ? entry.name : index;
      if (!kept.has(step)) drop(entry, [...path, step]);
    }
    for (const [step, child] of inner.changed) visit((entryAt(node, step) as Entry).node, child);
  };
  if (aliases.length > 0) visit(root.node, change);

  const following = new Set<Node>();
  for (const alias of aliases) {
    const target = alias.target as Node;
    const own = changes.get(alias);
    const anchors = changes.get(target);
    const lostAt = gone.get(target);
    const name = text.slice(alias.start, alias.end);
    if (own) {
      if (anchors && equal(own.after as Value, anchors.after)) following.add(alias);
    } else if (gone.has(alias)) continue;
    else if (lostAt)
      throw new EditError(
        lostAt,
        `it contains the anchor that the alias ${name} needs. Remove or replace the alias too.`,
      );
    else if (anchors) {
      throw new EditError(
        deepestPath(anchors),
        `it has an anchor, so the alias ${name} would change too. Change both, or first replace the alias with its value.`,
      );
    }
  }
  if (aliases.length > 0) requireOrder(root.node, aliases, changes, following, text);
  return following;
}

/** Throws for a move after which an alias would come before its anchor, or after another of the same name. */
function requireOrder(
  root: Node,
  aliases: readonly Node[],
  changes: ReadonlyMap<Node, Change>,
  following: ReadonlySet<Node>,
  text: string,
): void {
  const names = new Map(aliases.map(({ target, start, end }) => [target, text.slice(start, end)]));
  const latest = new Map<string | undefined, Node>();
  const visit = (node: Node, outerPath: Path): void => {
    const change = changes.get(node);
    const path = change?.path ?? outerPath;
    if (names.has(node)) latest.set(names.get(node), node);
    if (node.target) {
      const name = names.get(node.target);
      if ((change && !following.has(node)) || latest.get(name) === node.target) return;
      throw new EditError(
        path,
        `the alias ${name} would no longer come after its anchor. First replace the alias with its value.`,
      );
    }
    const entries =
      change?.kind === 'list'
        ? change.sources.flatMap((source) => node.entries[source ?? -1] ?? [])
        : node.entries.filter(({ name }) => !change || (change.kind === 'record' && Object.hasOwn(change.after, name)));
    for (const entry of entries) for (const part of [entry.key, entry.node]) if (part) visit(part, path);
  };
  visit(root, []);
}

function deepestPath(change: Change): Path {
  const [inner] = change.kind === 'replace' ? [] : change.changed.values();
  return inner ? deepestPath(inner) : change.path;
}
