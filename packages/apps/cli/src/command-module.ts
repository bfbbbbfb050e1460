import type { Command } from 'commander';
import type { Terminal } from './terminal';

interface CommandModule {
  /** `all` is for a command that is about the others. */
  register(program: Command, terminal: Terminal, all: Commands): void;
}

/** Commands by name, each loaded on use. */
export type Commands = Readonly<Record<string, () => Promise<CommandModule>>>;
