import type { ExtensionContext } from 'vscode';
import { registerArchives } from './archives';
import { registerCommands } from './commands';
import { guardEncodings } from './encoding-guard';
import { GameFiles } from './game-files';
import { registerPictures } from './pictures';
import { Server } from './server';
import { TextViews } from './text-views';
import { markUnsavable } from './unsavable';

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  server = new Server(context.asAbsolutePath('server.cjs'));
  const files = new GameFiles(server);
  const views = new TextViews();
  context.subscriptions.push(
    files,
    views,
    ...guardEncodings(files),
    ...markUnsavable(files),
    ...registerArchives(server),
    ...registerPictures(server, views, context.extensionUri),
    ...registerCommands(server, views),
  );
}

export function deactivate(): Promise<void> | undefined {
  return server?.close();
}
