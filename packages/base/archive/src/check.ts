import type { Limits } from '@fl/core';
import { limitHint, type Reporter, type Spot, show } from '@fl/core/format';
import { sameBytes } from './bytes';
import { type Catalog, isNameless } from './catalog';
import type { Code } from './code';
import { type Container, DUPLICATE_NAME_HINT, type Entry, type Fault, UNSAFE_NAME_HINT } from './container';

export function entryLocation({ name }: Entry): string {
  return `entry ${show(name)}`;
}

function spotOf(entry: Entry, position: number): Spot {
  return { path: ['entries', position], ...entry.record, location: entryLocation(entry) };
}

function reportFault<V>(
  report: Reporter<Code, V>,
  entry: Entry,
  position: number,
  { code, reason, hint }: Fault,
): void {
  report.error(code, spotOf(entry, position), `${show(entry.name)} cannot be read: ${reason}.`, { hint });
}

/** Old packers left unused slots in the index. A game looks entries up by name, so it never opens one. */
function reportNameless(report: Reporter<Code>, entry: Entry, position: number): void {
  const isEmpty = entry.size === 0;
  const detail = isEmpty ? ' and no contents' : `, so nothing reads its ${entry.size} bytes`;
  const message = `Entry ${position} has no name${detail}. fl skips it.`;
  report[isEmpty ? 'info' : 'warning']('archive/unsafe-name', spotOf(entry, position), message, {
    hint: 'No change is needed. To remove the entry, extract the archive and pack it again.',
  });
}

/** Reports what the index shows without anything being inflated. */
export function checkIndex(bytes: Uint8Array, { entries }: Container, catalog: Catalog, report: Reporter<Code>): void {
  const unsafe = new Set(catalog.unsafe);
  const winners = new Map(
    [...catalog.files.values()].flatMap(([first, ...rest]) => rest.map((hidden) => [hidden, first] as const)),
  );
  const stored = ({ stored: { start, end } }: Entry) => bytes.subarray(start, end);
  // Entries may share their bytes, so comparing them all could take time quadratic in the archive's size.
  let budget = bytes.length;
  for (const [position, entry] of entries.entries()) {
    if (entry.fault) reportFault(report, entry, position, entry.fault);
    if (unsafe.has(entry) && isNameless(entry)) {
      reportNameless(report, entry, position);
      continue;
    }
    if (unsafe.has(entry)) {
      const message = `${show(entry.name)} is not the name of a file inside the archive's folder, so fl skips it.`;
      report.error('archive/unsafe-name', spotOf(entry, position), message, {
        hint: UNSAFE_NAME_HINT,
      });
    }
    const winner = winners.get(entry);
    if (!winner) continue;
    budget -= stored(entry).length;
    const isCopy = budget >= 0 && sameBytes(stored(entry), stored(winner));
    const message = `${show(entry.name)} is in the archive more than once${isCopy ? ', with the same contents' : ''}. Only the first is read.`;
    report[isCopy ? 'info' : 'warning']('archive/duplicate-name', spotOf(entry, position), message, {
      hint: isCopy
        ? 'No change is needed. To remove the copy, extract the archive and pack it again.'
        : DUPLICATE_NAME_HINT,
      related: [{ where: { ...winner.record, location: entryLocation(winner) }, message: 'The first entry is here.' }],
    });
  }
}

/** Each entry's contents. One limit spans all that is inflated, since a document's value holds it all at once. */
export function* eachContents(container: Container, limits: Limits): Generator<[Entry, Uint8Array | Fault]> {
  let room = limits.inflatedBytes;
  for (const entry of container.entries) {
    const growth = entry.fault ? 0 : Math.max(0, entry.size - (entry.stored.end - entry.stored.start));
    const reason = `its ${entry.size} bytes would take the decompressed archive over the size limit`;
    yield [
      entry,
      growth > room
        ? { code: 'limit/exceeded', reason, hint: limitHint('inflatedBytes', limits) }
        : container.contents(entry, limits),
    ];
    if (growth <= room) room -= growth;
  }
}

/** Reports what only inflating shows. */
export function checkContents<V>(container: Container, limits: Limits, report: Reporter<Code, V>): void {
  let position = 0;
  for (const [entry, contents] of eachContents(container, limits)) {
    if ('reason' in contents && !entry.fault) reportFault(report, entry, position, contents);
    position++;
  }
}
