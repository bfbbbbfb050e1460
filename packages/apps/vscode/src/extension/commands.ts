import { counted } from '@fl/core/internal';
import {
  commands,
  DiagnosticSeverity,
  type Disposable,
  languages,
  ProgressLocation,
  Uri,
  window,
  workspace,
} from 'vscode';
import type { Changes } from '../protocol';
import { command, inform } from './messages';
import type { Server } from './server';
import type { TextViews } from './text-views';
import { activeFile, fromServer, SCHEMES, toServer } from './uris';

const MOST_FILES_LISTED = 12;
const SHOW_CHANGES = 'Show the Changes';

function folders(): Uri[] {
  const all = (workspace.workspaceFolders ?? []).map(({ uri }) => uri).filter(({ scheme }) => SCHEMES.includes(scheme));
  const file = activeFile();
  if (all.length > 0) return all;
  if (file) return [file];
  throw new Error('Open a folder or a file first.');
}

/** The folder that a command is for; `undefined` if the user chooses none. */
async function chosenFolder(): Promise<Uri | undefined> {
  const [only, another] = folders();
  if (!another) return only;
  const file = activeFile();
  return ((file && workspace.getWorkspaceFolder(file)) ?? (await window.showWorkspaceFolderPick()))?.uri;
}

/** These commands work on what is saved, and must not write under an edited file. */
async function saveFirst(): Promise<boolean> {
  if (!workspace.textDocuments.some(({ isDirty, isUntitled }) => isDirty && !isUntitled)) return true;
  const answer = await window.showInformationMessage(
    'This command works on saved files. Save your changes first?',
    { modal: true },
    'Save All',
  );
  return answer !== undefined && workspace.saveAll();
}

function withProgress<T>(title: string, work: () => Promise<T>): Thenable<T> {
  return window.withProgress({ location: ProgressLocation.Window, title }, work);
}

function listOf({ files }: Changes): string {
  const lines = files
    .slice(0, MOST_FILES_LISTED)
    .map(({ kind, path }) => `${kind} ${workspace.asRelativePath(Uri.file(path))}`);
  if (files.length > lines.length) lines.push(`and ${counted(files.length - lines.length, 'more file')}`);
  return lines.join('\n');
}

export function registerCommands(server: Server, views: TextViews): Disposable[] {
  /** What the last check found in the projects that have no file open. */
  const problems = languages.createDiagnosticCollection('fl check');
  let hasChecked = false;

  async function findProblems(): Promise<string> {
    const uris = folders().map(toServer);
    const { checked, files } = await withProgress('fl: checking', () => server.ask('check', { uris }));
    const severities: DiagnosticSeverity[] = [];
    problems.clear();
    hasChecked = true;
    for (const file of files) {
      const uri = fromServer(file.uri);
      const diagnostics = await server.converter.asDiagnostics(file.diagnostics);
      for (const { severity } of diagnostics) severities.push(severity);
      if (!server.hasProblemsIn(uri)) problems.set(uri, diagnostics);
    }
    if (checked + files.length === 0) return 'Nothing here is in a format that fl recognises.';
    const errors = severities.filter((severity) => severity === DiagnosticSeverity.Error).length;
    const warnings = severities.filter((severity) => severity === DiagnosticSeverity.Warning).length;
    return `Checked ${counted(checked, 'file')}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}.`;
  }

  async function check(): Promise<void> {
    if (!(await saveFirst())) return;
    inform(await findProblems());
    await commands.executeCommand('workbench.actions.view.problems');
  }

  /** Says what a command would change, and then asks. */
  async function change(request: 'fix' | 'undo', verb: string): Promise<void> {
    const folder = await chosenFolder();
    if (!folder || !(await saveFirst())) return;
    const run = (dryRun: boolean) =>
      withProgress(`fl: ${request}`, () => server.ask(request, { uri: toServer(folder), dryRun }));
    const preview = await run(true);
    if (request === 'fix' && preview.files.length === 0) return inform('No automatic fixes are available.');
    const answer = await window.showInformationMessage(
      preview.summary,
      { modal: true, detail: listOf(preview) },
      verb,
      SHOW_CHANGES,
    );
    if (answer === SHOW_CHANGES) await views.show(`${request}.diff`, preview.diff);
    if (answer !== verb) return;
    inform((await run(false)).summary);
    if (hasChecked) await findProblems();
  }

  async function chooseBase(): Promise<void> {
    const project = activeFile() ?? (await chosenFolder());
    if (!project || !(await saveFirst())) return;
    // On Windows and Linux, one dialog cannot offer both.
    const kinds = [
      { label: 'A folder', isFolder: true },
      { label: 'An archive', description: 'GOB, LAB or zip', isFolder: false },
    ];
    const kind = await window.showQuickPick(kinds, { title: 'Where is the game data or mod that this mod builds on?' });
    if (!kind) return;
    const dialog = { canSelectFolders: kind.isFolder, canSelectFiles: !kind.isFolder, openLabel: 'Use as Base' };
    const [base] = (await window.showOpenDialog(dialog)) ?? [];
    if (!base) return;
    await window.showTextDocument(
      fromServer(await server.ask('addBase', { uri: toServer(project), base: toServer(base) })),
    );
    if (hasChecked) await findProblems();
  }

  return [
    problems,
    server.onDidPublish((uri) => problems.delete(uri)),
    command('fl.check', check),
    command('fl.fix', () => change('fix', 'Fix')),
    command('fl.undo', () => change('undo', 'Undo')),
    command('fl.chooseBase', chooseBase),
  ];
}
