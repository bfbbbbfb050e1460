import { hasArchiveName } from '@fl/toolkit/internal';
import { counted } from '../tally';
import { messageForPage } from './wording';
import type { Work } from './work';

const WHAT_TO_OPEN = 'Open a mod, a level or one of their data files, or try a sample.';

/** The first error that kept a file or an archive from being read. */
export function whyUnread({ workspace }: Work, path: string): string | undefined {
  const found = workspace.diagnostics.find(({ file, severity }) => file === path && severity === 'error');
  return found && messageForPage(`${found.message} ${found.hint ?? ''}`.trim());
}

/** Why there is nothing to check in what was opened; `undefined` if there is something. */
export async function whyUnusable(work: Work): Promise<string | undefined> {
  const { source, workspace, paths } = work;
  const { name } = source;
  const size = source.isFolder ? undefined : source.files.get(name)?.size;
  if (size === 0) return `${name} is empty: it has 0 bytes. If you copied or downloaded it, do that again.`;
  if (workspace.documents.size > 0) return undefined;
  if (source.isFolder || !paths.has(name)) {
    if (workspace.diagnostics.length > 0) return undefined;
    return `${name} has ${counted(paths.size, 'file')}, but none in a format that fl recognises. ${WHAT_TO_OPEN}`;
  }
  const problem = whyUnread(work, name);
  if (problem) return `${name} cannot be read. ${problem}`;
  if (workspace.archives.has(name)) return `${name} is an archive with no files in it.`;
  if (hasArchiveName(name))
    return `${name} has the name of an archive, but it is not one. If you downloaded it, download it again.`;
  const start = new TextDecoder('latin1').decode((await workspace.read(name)).subarray(0, 4));
  if (start === '%PDF') return `${name} is a PDF document, not game data. ${WHAT_TO_OPEN}`;
  if (/^(Rar!|7z\xbc)/.test(start))
    return `${name} is a kind of archive that fl cannot open. Extract it, and open the folder.`;
  return `${name} is not in a format that fl recognises. ${WHAT_TO_OPEN}`;
}
