import { commands, type Disposable, Uri, window } from 'vscode';

/** A notification makes a link of `[text](command:name)`, and a file's name must not become one. */
export function plain(message: string): string {
  return message.replaceAll('](', '] (');
}

export function messageOf(error: unknown): string {
  return plain(error instanceof Error ? error.message : String(error));
}

export function inform(message: string): void {
  void window.showInformationMessage(plain(message));
}

export function warn(message: string): void {
  void window.showWarningMessage(plain(message));
}

export function showError(error: unknown): void {
  void window.showErrorMessage(messageOf(error));
}

/** Registers a command, which gets the file that it was called on from a menu. What it throws is shown. */
export function command(id: string, run: (uri: Uri | undefined) => Promise<void>): Disposable {
  return commands.registerCommand(id, (target) => run(target instanceof Uri ? target : undefined).catch(showError));
}
