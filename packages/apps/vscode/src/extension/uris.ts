import { Uri, window } from 'vscode';
import { splitAtFile } from '../archive-path';

/** For an archive as a folder, and for its entries. The path is the archive's on disk, and then the entry's. */
export const ARCHIVE_SCHEME = 'fl-archive';
export const SCHEMES = ['file', ARCHIVE_SCHEME];

/** The server knows an entry as a `file:` whose path leads into its archive. */
export function toServer(uri: Uri): string {
  return (uri.scheme === ARCHIVE_SCHEME ? uri.with({ scheme: 'file' }) : uri).toString();
}

export function fromServer(text: string): Uri {
  const uri = Uri.parse(text);
  return uri.scheme === 'file' && splitAtFile(uri.fsPath)?.entry ? uri.with({ scheme: ARCHIVE_SCHEME }) : uri;
}

export function nameOf({ path }: Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The file in the active tab, which need not be text. */
export function activeFile(): Uri | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input as { uri?: Uri } | undefined;
  const uri = input?.uri ?? window.activeTextEditor?.document.uri;
  return uri && SCHEMES.includes(uri.scheme) ? uri : undefined;
}
