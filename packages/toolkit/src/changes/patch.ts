import type { Document } from '@fl/core';
import { peekText } from '@fl/core/internal';

function binaryPatch(path: string): string {
  return `Binary file ${path} changes.\n`;
}

async function textPatch(path: string, before?: string, after?: string, mostLines = Infinity): Promise<string> {
  const [{ formatPatch }, { hunksBetween }] = await Promise.all([import('diff'), import('./line-diff')]);
  const hunks = hunksBetween(before ?? '', after ?? '');
  const changed = hunks.flatMap(({ lines }) => lines.filter((line) => /^[-+]/.test(line)));
  if (changed.length > mostLines) return `${path} changes in more than ${mostLines} lines.\n`;
  const patch = formatPatch({
    oldFileName: before === undefined ? '/dev/null' : path,
    newFileName: after === undefined ? '/dev/null' : path,
    oldHeader: undefined,
    newHeader: undefined,
    hunks,
  });
  return patch.slice(patch.indexOf('--- '));
}

/** What an edit changed, as a unified diff. If more than `mostLines` lines changed, it returns a one-line summary. */
export async function unifiedDiff(
  path: string,
  before: Document | undefined,
  after: Document | undefined,
  { mostLines = Number.POSITIVE_INFINITY } = {},
): Promise<string> {
  if (!(before ?? after)?.format.isText) return binaryPatch(path);
  return textPatch(path, before?.text, after?.text, mostLines);
}

/** The same for a file that was not parsed. */
export async function unifiedDiffOfBytes(path: string, before: Uint8Array, after: Uint8Array): Promise<string> {
  if ([before, after].some((bytes) => peekText(bytes).includes('\0'))) return binaryPatch(path);
  return textPatch(path, peekText(before, before.length), peekText(after, after.length));
}
