// The extension's server: the language server, with the requests of ../protocol.ts. Its arguments are plug-ins.
import { EditError, FileError } from '@fl/core';
import { serve } from '@fl/language-server/internal';
import { RefusalError, UsageError } from '@fl/toolkit';
import { loadPlugins } from '@fl/toolkit/node';
import {
  createConnection,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
} from 'vscode-languageserver/node.js';
import type { Handlers, Requests } from '../protocol';
import { archiveHandlers } from './archives';
import { commandHandlers } from './commands';
import type { Context } from './context';
import { pictureHandlers } from './pictures';

const PLUGIN_FLAG = '--plugin=';

function rethrow(error: unknown): never {
  const isExpected = [UsageError, RefusalError, FileError, EditError].some((kind) => error instanceof kind);
  throw isExpected ? new ResponseError(LSPErrorCodes.RequestFailed, (error as Error).message) : error;
}

async function main(): Promise<void> {
  const connection = createConnection();
  const warn = (message: string): void =>
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  const paths = process.argv.flatMap((arg) => (arg.startsWith(PLUGIN_FLAG) ? arg.slice(PLUGIN_FLAG.length) : []));
  const plugins = await loadPlugins(paths).catch((error: Error) => {
    connection.onInitialized(() =>
      warn(`fl could not load its plug-ins, and is running without them. ${error.message}`),
    );
    return [];
  });

  const inWindows1252 = new Set<string>();
  const encodingOf = (path: string) => (inWindows1252.has(path) ? 'windows-1252' : undefined);
  const { session, client } = serve(connection, { plugins, encodingOf });
  const pathOf = (uri: string): string => {
    const path = client.uris.pathOf(uri);
    if (path === undefined) throw new UsageError(`${uri} is not on this computer's disk.`);
    return path;
  };
  const context: Context = { session, plugins, pathOf, uriOf: (path) => client.uris.uriOf(path), warn };

  const handlers: Handlers<keyof Requests> = {
    ...pictureHandlers(context),
    ...commandHandlers(context),
    ...archiveHandlers(context),
    async describe({ uri }) {
      const format = (await session.open(pathOf(uri)))?.file.document.format;
      return format ? { format: format.id, hasPicture: format.render !== undefined } : null;
    },
    setEncoding({ uri, encoding }) {
      if (encoding === 'windows1252') inWindows1252.add(pathOf(uri));
      else inWindows1252.delete(pathOf(uri));
      return null;
    },
  };
  for (const [name, handle] of Object.entries(handlers)) {
    const answer = async (params: unknown): Promise<unknown> => handle(params as never);
    connection.onRequest(`fl/${name}`, (params: unknown) => answer(params).catch(rethrow));
  }
  connection.listen();
}

void main();
