import { describeDifference, diffDocuments, unifiedDiff, type Workspace } from '@fl/toolkit';
import type { FileChange } from '../protocol';

const MOST_LINES = 2000;

export async function fileChangeOf(workspace: Workspace, path: string): Promise<FileChange> {
  const before = workspace.buffers.get(path)?.savedDocument;
  const after = workspace.documents.get(path) ?? before?.format.parse(await workspace.read(path));
  if (!before || !after || after.format.isText)
    return { path, patch: await unifiedDiff(path, before, after, { mostLines: MOST_LINES }) };
  const differences = (await diffDocuments(before, after)).slice(0, MOST_LINES).map(describeDifference);
  return { path, differences: differences.length > 0 ? differences : ['The value is the same, but is stored anew.'] };
}
