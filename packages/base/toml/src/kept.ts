// An array of tables that gains an item of another kind has to go on one line. This is what its tables take along.
import { formatPath, type Path, type Value } from '@fl/core';
import { type Change, entriesOf, isList, isRecord, type ListChange, matchTree } from '@fl/core/format';
import type { Layout } from './layout';
import type { Table } from './table';
import { grammar } from './toml.generated';

/** The comments of the tables that stay. */
export function keptComments(layout: Layout, tables: readonly Table[], { sources }: ListChange): string[] {
  return sources
    .flatMap((source) => (source === undefined ? [] : layout.headersOf(tables[source] as Table)))
    .flatMap((header) => {
      const section = layout.tree.text.slice(layout.linesOf(header).start, layout.endOfSection(header));
      const comments = [...(matchTree(grammar, section)?.pieces() ?? [])].filter(({ kind }) => kind === 'comment');
      return comments.map(({ start, end }) => section.slice(start, end));
    });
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
