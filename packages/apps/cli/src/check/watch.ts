import { relative } from 'node:path';
import { counted, printable } from '@fl/core/internal';
import { UsageError } from '@fl/toolkit';
import { watchPaths } from '@fl/toolkit/node';
import { printReport } from '../report';
import type { Terminal } from '../terminal';
import type { Options } from './options';
import { statusOf } from './status';

/** `fl check --watch`. */
export async function watch(patterns: string[], options: Options, terminal: Terminal): Promise<void> {
  if (patterns.includes('-')) throw new UsageError('Standard input cannot be watched. Name a file or folder.');
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  process.once('SIGINT', abort);
  try {
    for await (const { result, error, changed } of watchPaths(patterns, { ...options, signal: stop.signal })) {
      const { stdout } = terminal.streams;
      if (changed[0] !== undefined) {
        if (stdout.isTerminal && options.format === 'text' && process.env.TERM !== 'dumb')
          stdout.write('\x1b[2J\x1b[H');
        const others = changed.length > 1 ? ` and ${counted(changed.length - 1, 'other file')}` : '';
        terminal.note(`${printable(relative('', changed[0]))}${others} changed.`);
      }
      if (result) printReport(terminal, result, options);
      else terminal.note(`fl: ${error?.message}`);
      terminal.status = result ? statusOf(result, options, terminal) : 2;
      terminal.note('Watching for changes. Press Ctrl+C to stop.');
    }
  } finally {
    process.off('SIGINT', abort);
  }
}
