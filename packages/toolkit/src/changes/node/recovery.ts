import { writeFiles } from '@fl/core/node';
import { toFileError } from '@fl/core/node/internal';
import type { Entry, Header, Journal } from './journal';
import { reversalOf, tidyAfterReversal } from './reversal';

/** Returns the reason if the files could not be restored. */
async function revert(journal: Journal, entry: Entry, header: Header): Promise<string | undefined> {
  try {
    const { writes, moves, changedSince } = reversalOf(header, (hash) => journal.oldBytes(entry, header, hash));
    if (changedSince.length > 0) return `${changedSince.join(', ')} changed afterwards.`;
    await writeFiles(writes, moves);
    tidyAfterReversal(header);
    return undefined;
  } catch (error) {
    return toFileError(header.folder, error).message;
  }
}

/**
 * Reverts the commits that were killed while writing, and reports each. It runs under the lock, so no pending entry
 * belongs to a running process. If it is killed itself, the next run continues from there.
 */
export async function recover(journal: Journal, onNote: (note: string) => void): Promise<void> {
  for (const entry of journal.entries().reverse()) {
    if (entry.status !== 'pending') continue;
    const header = journal.header(entry);
    // No file is changed before the header is completely written.
    if (header === 'damaged') journal.remove(entry);
    if (typeof header === 'string') continue;
    const killed = `"${header.command}" in ${header.folder} was stopped while it was writing.`;
    const obstacle = await revert(journal, entry, header);
    if (obstacle === undefined) {
      journal.remove(entry);
      onNote(`${killed} The files that it was writing have been restored.`);
    } else {
      journal.mark(entry, 'unfinished');
      onNote(`${killed} Its files were not restored, so some may be old and some new: ${obstacle}`);
    }
  }
}
