// An array of tables that gains an item of another kind has to be written inline. This is what its tables take along.
import { formatPath, type Path, type Value } from '@fl/core';
import { type Change, entriesOf, isList, isRecord, type ListChange, matchTree, startsLine } from '@fl/core/format';
import type { Layout } from './layout';
import type { Comment } from './print';
import type { Table } from './table';
import { grammar } from './toml.generated';

/** The comments of each item of the new array. An item that is new has none. */
export function keptComments(layout: Layout, tables: readonly Table[], { sources }: ListChange): Comment[][] {
  const commentsUnder = (header: number): Comment[] => {
    const section = layout.tree.text.slice(layout.linesOf(header).start, layout.endOfSection(header));
    const comments = [...(matchTree(grammar, section)?.pieces() ?? [])].filter(({ kind }) => kind === 'comment');
    return comments.map(({ start, end }) => ({ text: section.slice(start, end), trails: !startsLine(section, start) }));
  };
  return sources.map((source) => layout.headersOf(tables[source ?? -1] ?? []).flatMap(commentsUnder));
}

/** Puts the spelling of each scalar that stays into `spellings`, by its new path. */
export function keepSpellings(layout: Layout, list: ListChange, spellings: Map<string, string>): void {
  const visit = (value: Value, change: Change | undefined, from: Path, to: Path): void => {
    if (change?.kind === 'list') {
      for (const [index, source] of change.sources.entries()) {
        if (source !== undefined)
          visit(change.before[source] as Value, change.changed.get(source), [...from, source], [...to, index]);
      }
    } else if (change && change.kind !== 'record') return;
    else if (isList(value) || isRecord(value)) {
      for (const [step, child] of isList(value) ? value.entries() : entriesOf(value))
        visit(child, change?.changed.get(String(step)), [...from, step], [...to, step]);
    } else {
      const place = layout.locate(from);
      if (place) spellings.set(formatPath(to), layout.tree.text.slice(place.start, place.end));
    }
  };
  visit(list.before, list, list.path, list.path);
}
