import type { ClientCapabilities } from 'vscode-languageserver';
import { Uris } from './uris';

/** What is known of the editor at the other end. */
export class Client {
  readonly uris = new Uris();
  /** The version of each open file, by path. */
  readonly versions = new Map<string, number>();
  capabilities: ClientCapabilities = {};

  /** Whether it can make or move a file as part of an edit. */
  can(operation: 'create' | 'rename'): boolean {
    return this.capabilities.workspace?.workspaceEdit?.resourceOperations?.includes(operation) ?? false;
  }
}
