import type { Archive } from '@fl/archive';
import { FileError } from '@fl/core';
import { openSource } from '@fl/toolkit/node';
import { splitAtFile } from '../archive-path';
import type { Handlers } from '../protocol';
import { type Context, committerFor } from './context';

export function archiveHandlers(context: Context): Handlers<'listEntries' | 'readEntry' | 'changeEntries'> {
  const { session, plugins, pathOf } = context;
  /** The editor asks about one archive many times in a row. */
  let latest: { stamp: string; archive: Archive } | undefined;

  async function archiveAt(uri: string): Promise<{ archive: Archive; entry: string }> {
    const found = splitAtFile(pathOf(uri));
    if (!found) throw new FileError(pathOf(uri), 'there is no such archive.');
    const { stats, entry } = found;
    const stamp = [found.archive, stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    const archive = latest?.stamp === stamp ? latest.archive : (await openSource(found.archive, { plugins })).archive;
    if (!archive) throw new FileError(found.archive, 'it is not a GOB, LAB or zip archive.');
    latest = { stamp, archive };
    return { archive, entry };
  }

  return {
    async listEntries({ uri }) {
      const { archive } = await archiveAt(uri);
      const entries = await archive.list();
      const damage = archive.diagnostics.find(({ severity }) => severity === 'error');
      if (damage && entries.length === 0) throw new FileError(pathOf(uri), damage.message);
      return entries;
    },

    async readEntry({ uri }) {
      const { archive, entry } = await archiveAt(uri);
      return Buffer.from(await archive.read(entry)).toString('base64');
    },

    async changeEntries({ command, writes = [], moves = [] }) {
      await committerFor(context, command).commit(async () => ({
        writes: writes.map(({ uri, base64 }) => ({
          path: pathOf(uri),
          bytes: base64 === undefined ? undefined : new Uint8Array(Buffer.from(base64, 'base64')),
        })),
        moves: moves.map(({ from, to }) => ({ from: pathOf(from), to: pathOf(to) })),
      }));
      session.recheckDisk();
      return null;
    },
  };
}
