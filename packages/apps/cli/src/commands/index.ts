import type { Command } from 'commander';
import type { Terminal } from '../terminal';

interface CommandModule {
  register(program: Command, terminal: Terminal): void;
}

/** The commands in the order of the help. A run loads only the one that it names. */
export const commands: Readonly<Record<string, () => Promise<CommandModule>>> = {
  new: () => import('./new'),
  check: () => import('./check'),
  convert: () => import('./convert'),
  get: () => import('./get'),
  set: () => import('./set'),
  table: () => import('./table'),
  info: () => import('./info'),
  roundtrip: () => import('./roundtrip'),
  render: () => import('./render'),
  diff: () => import('./diff'),
  refs: () => import('./refs'),
  rename: () => import('./rename'),
  copy: () => import('./copy'),
  undo: () => import('./undo'),
  build: () => import('./build'),
  extract: () => import('./extract'),
  pack: () => import('./pack'),
  fuzz: () => import('./fuzz'),
  oracle: () => import('./oracle'),
  explain: () => import('./explain'),
  schema: () => import('./schema'),
  generate: () => import('./generate'),
  lsp: () => import('./lsp'),
  completions: () => import('./completions'),
  terrain: () => import('./terrain'),
  frontline: () => import('./frontline'),
  campaign: () => import('./campaign'),
  tech: () => import('./tech'),
  trim: () => import('./trim'),
  aetheria: () => import('./aetheria'),
};
