import { type Candidate, formatPath, type Path, type Value } from '@fl/core';
import { Confidence, isRecord, nearest, type Reporter, type Subject } from '@fl/core/format';
import type { Code } from '../codes';
import { ITEMS, occurrences, type Shape } from './shape';

/** Each suggestion costs a search. A file with more unknown keys than this has more than a few typos. */
const MOST_SUGGESTIONS = 200;

/** Warns about a key that looks like a typo or is outside every block. Any other unknown key only gets a note. */
export function checkUnknownKeys<V>({ reading }: Subject<V>, root: Shape, report: Reporter<Code, V>): void {
  let searches = 0;
  const visit = (record: Value | undefined, shape: Shape, path: Path): void => {
    if (!isRecord(record) || shape.inline) return;
    for (const key in record) {
      const value = record[key] as Value;
      const child = shape.keys.get(key);
      if (child) {
        if (child.keys.size === 0) continue;
        for (const [index, item] of occurrences(value).entries())
          visit(item, child, child.repeats ? [...path, key, index] : [...path, key]);
        continue;
      }
      if (key === ITEMS && shape !== root) {
        report.info(
          'sots/unchecked-key',
          [...path, key],
          `${formatPath(path)} contains text that belongs to no key, so fl did not check it.`,
          { hint: 'No change is needed if this is intended. Otherwise, add the missing key, or delete the text.' },
        );
        continue;
      }
      const where = { path: [...path, key], key: true };
      const name = formatPath(where.path);
      const unused = () =>
        [...shape.keys].flatMap(([known, { repeats }]) => (repeats || !(known in record) ? known : []));
      const suggestion = searches++ < MOST_SUGGESTIONS ? nearest(key, unused()) : undefined;
      if (suggestion !== undefined) {
        report.warning(
          'schema/unknown-key',
          where,
          `${name} looks like a typo. The game ignores keys that it does not know.`,
          { suggestion },
        );
      } else if (shape === root) {
        report.warning(
          'schema/unknown-key',
          where,
          `${key === ITEMS ? 'This text' : name} is outside every ${[...root.keys.keys()]} block, so it has no effect.`,
          {
            hint: 'Look for an extra } above it.',
          },
        );
      } else if (root.keys.has(key.toLowerCase()) && path[0] === key.toLowerCase()) {
        report.error('sots/nested-definition', where, `This ${key} is inside another ${key}, so it is not loaded.`, {
          hint: 'Add the missing } above it.',
        });
      } else {
        report.info('sots/unchecked-key', where, `fl does not know the key ${name}, so it was not checked.`, {
          hint: 'No change is needed if the game knows this key. Otherwise, correct its name or delete it.',
        });
      }
    }
  };
  visit(reading?.value, root, []);
}

/** A weapon or section file is one block. */
export function checkTopBlock<V>({ has }: Subject<V>, name: string, report: Reporter<Code, V>): void {
  if (has([name])) return;
  report.error('sots/missing-block', [], `The file has no ${name} block, so it defines nothing.`, {
    hint: `Put its keys inside: ${name} { … }`,
  });
}

/** A file with a name has matched by its extension already. One without a name is detected by its first block. */
export function detectByBlock(file: Candidate, block: string): number {
  if (file.name) return Confidence.certain;
  const startsWithBlock = new RegExp(`^\\s*${block}\\s*\\{`, 'i').test(file.text.replace(/\/\/.*/g, ''));
  return startsWithBlock ? Confidence.content : Confidence.none;
}
