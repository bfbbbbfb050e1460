import { isRecord } from '@fl/core/format';
import type { FileWrite } from '@fl/core/node';
import { RefusalError, UsageError } from '../../errors';
import type { OpenOptions } from '../../workspace/node/options';
import { findSource, prefixOf } from '../../workspace/node/source';

/** Lists the files of an export. It has no extension, so that scripts do not mistake it for a document. */
const NAME = '.fl-export';

/** The SHA-256 of each exported file, by its path. */
export type ExportList = ReadonlyMap<string, string>;

/** The write that records an export in its folder. */
export async function exportListWrite(folder: string, files: ExportList, options: OpenOptions): Promise<FileWrite> {
  const path = prefixOf(folder) + NAME;
  const text = `${JSON.stringify({ fl: 1, files: Object.fromEntries(files) }, null, 2)}\n`;
  const expected = (await findSource(path, options))?.bytes ?? 'absent';
  return { path, bytes: new TextEncoder().encode(text), expected };
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** `undefined` for a folder without a list, such as one that the first release made. */
export async function readExportList(folder: string, options: OpenOptions): Promise<ExportList | undefined> {
  const path = prefixOf(folder) + NAME;
  const bytes = (await findSource(path, options))?.bytes;
  if (!bytes) return undefined;
  const list = parsed(bytes);
  if (isRecord(list) && typeof list.fl === 'number' && list.fl > 1)
    throw new UsageError(`${path} is version ${list.fl} of its layout, and this fl reads version 1. Update fl.`);
  if (!isRecord(list) || !isRecord(list.files))
    throw new RefusalError(`${path} is damaged, so fl cannot tell which files were exported. Leave out --prune.`);
  return new Map(Object.entries(list.files).map(([file, hash]) => [file, String(hash)]));
}
