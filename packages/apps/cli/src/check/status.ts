import type { CheckResult } from '@fl/toolkit/node';
import type { Terminal } from '../terminal';
import type { Options } from './options';

/** The exit status for what a check found. */
export function statusOf(
  { diagnostics, documents, ignored }: CheckResult,
  { strict }: Options,
  terminal: Terminal,
): 0 | 1 | 2 {
  if (diagnostics.some(({ severity }) => severity === 'error' || (strict && severity === 'warning'))) return 1;
  if (documents.size + ignored.length + diagnostics.length > 0) return 0;
  terminal.note('fl: found no files in a format that fl recognises. Check the path, or name the format with --as.');
  return 2;
}
