import type { Slot, Term } from '@fl/core';
import { lineEnd, lineStart } from '@fl/core/format';
import { type Field, fieldAt } from '@fl/core/schema';
import type { FileKind, RecordKind } from './layout';

function termOf({ tag, layouts: [{ columns }] }: RecordKind, field: Field | undefined): Term {
  const cells = columns.map((column) => ('key' in column ? `<${column.key}>` : `<number of ${column.counts}>`));
  return { word: tag, meaning: (field?.item ?? field)?.description ?? '', form: [tag, ...cells].join(' ') };
}

function tagsOf({ sections, schema }: FileKind): Term[] {
  return sections.flatMap((section) => {
    const field = fieldAt(schema, [section.key]);
    const rows = Object.entries(section.lists).map(([key, kind]) =>
      termOf(kind, section.only ? field : fieldAt(field?.item ?? field, [key])),
    );
    return [termOf(section, field), ...rows];
  });
}

/** The tags that a row can have, if an offset is on the first cell of its line. */
export function tagSlotAt(file: FileKind, text: string, offset: number): Slot | undefined {
  const start = lineStart(text, offset);
  const [tag = ''] = /^[a-z]*/i.exec(text.slice(start, lineEnd(text, offset))) ?? [];
  const end = start + tag.length;
  return offset <= end ? { range: { start, end }, name: 'record', meaning: '', terms: tagsOf(file) } : undefined;
}
