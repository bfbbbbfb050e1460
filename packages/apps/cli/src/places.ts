import { printable } from '@fl/core/internal';
import type { NamePlace } from '@fl/toolkit/node';

/** A place as editors and terminals make a link of it: `entities/hawk.toml:4:17`. */
export function describePlace({ file, line, column, location, inBase }: NamePlace): string {
  const where = line === undefined ? file + (location ? ` (${location})` : '') : `${file}:${line}:${column}`;
  return printable(inBase ? `${where} (in a base)` : where);
}
