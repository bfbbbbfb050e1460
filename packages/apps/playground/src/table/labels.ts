// Short names, since a table has little room for them.
import type { Kind, Row } from './protocol';

/** `a.b.cost` as `a.b` and `cost`. Any other expression stays whole. */
export function splitHeading(heading: string): { block: string; key: string } {
  const [, block = '', key = heading] = /^([\w.*[\]]+)\.(\w+)$/.exec(heading) ?? [];
  return { block, key };
}

/** The file, and the row in it, without the folders that every file lies in. */
export function labelsOf(rows: readonly Row[]): string[] {
  const folders = [...new Set(rows.map(({ file }) => file))].map((file) => file.toLowerCase().split('/').slice(0, -1));
  const shared = new Set(folders[0]?.filter((folder) => folders.every((others) => others.includes(folder))));
  return rows.map(({ file, place }) => {
    const parts = file.split('/');
    const stem = parts.pop()?.replace(/(?<=.)\.\w+$/, '');
    const name = [...parts.filter((folder) => !shared.has(folder.toLowerCase())), stem].join('/');
    return folders.length === 1 && place ? place : `${name} ${place}`.trim();
  });
}

/** A kind's title, without the game's name where other kinds start with it too. */
export function shortTitle({ title }: Kind, kinds: readonly Kind[]): string {
  const words = title.split(' ');
  const family = kinds.map((kind) => kind.title.split(' ')).filter(([first]) => first === words[0]);
  const firstOwn = words.findIndex((word, at) => family.some((other) => other[at] !== word));
  return words.slice(Math.max(0, firstOwn)).join(' ');
}
