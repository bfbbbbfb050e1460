import { type CustomReadonlyEditorProvider, commands, type Disposable, type Uri, window, workspace } from 'vscode';
import { ArchiveFiles } from './archive-files';
import { command } from './messages';
import type { Server } from './server';
import { ARCHIVE_SCHEME, activeFile, nameOf, toServer } from './uris';

const OPEN = 'fl.openArchive';

/** What a click on a GOB or LAB shows, in place of VS Code's notice that the file is binary. */
const archiveNotice: CustomReadonlyEditorProvider = {
  openCustomDocument: (uri) => ({ uri, dispose() {} }),
  resolveCustomEditor(_document, { webview }) {
    webview.options = { enableCommandUris: [OPEN] };
    webview.html = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'">
<p>This file is an archive. <a href="command:${OPEN}">Open it as a folder</a> to read and edit the files in it.</p>`;
  },
};

async function chooseArchive(): Promise<Uri | undefined> {
  const active = activeFile();
  if (active && /\.(gob|lab|zip)$/i.test(active.path)) return active;
  const chosen = await window.showOpenDialog({ filters: { Archives: ['gob', 'GOB', 'lab', 'LAB', 'zip'] } });
  return chosen?.[0];
}

async function openAsFolder(server: Server, given: Uri | undefined): Promise<void> {
  const archive = given ?? (await chooseArchive());
  if (!archive) return;
  if (archive.scheme !== 'file')
    throw new Error(`${nameOf(archive)} is not a file on disk. Copy it to a folder first.`);
  // One that cannot be read is refused with the reason, and not added.
  await server.ask('listEntries', { uri: toServer(archive) });
  const uri = archive.with({ scheme: ARCHIVE_SCHEME });
  if (workspace.getWorkspaceFolder(uri)) await commands.executeCommand('revealInExplorer', uri);
  else workspace.updateWorkspaceFolders(workspace.workspaceFolders?.length ?? 0, 0, { uri, name: nameOf(archive) });
}

export function registerArchives(server: Server): Disposable[] {
  return [
    workspace.registerFileSystemProvider(ARCHIVE_SCHEME, new ArchiveFiles(server), { isCaseSensitive: false }),
    window.registerCustomEditorProvider('fl.archive', archiveNotice),
    command(OPEN, (uri) => openAsFolder(server, uri)),
  ];
}
