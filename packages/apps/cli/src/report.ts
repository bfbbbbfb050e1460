import { type Diagnostic, type Severity, toJson } from '@fl/core';
import { counted, printable } from '@fl/core/internal';
import { toGithubAnnotation, toSarif } from '@fl/toolkit';
import type { CheckResult } from '@fl/toolkit/node';
import { version } from '../package.json';
import type { Terminal } from './terminal';

export interface ReportOptions {
  format: 'text' | 'json' | 'sarif' | 'github';
  verbose?: boolean;
}

/** Without `--verbose`, how many of one code are shown. Notes are shown only when there are this few in all. */
const MOST_SHOWN: Record<Severity, number> = { error: Number.POSITIVE_INFINITY, warning: 10, info: 5 };
const MOST_EXTENSIONS_LISTED = 6;

function tally(names: Iterable<string>): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function summary({ documents, unrecognised, ignored, diagnostics, silenced }: CheckResult): string {
  const of = (severity: Severity): number => diagnostics.filter((found) => found.severity === severity).length;
  const problems = [
    counted(of('error'), 'error'),
    counted(of('warning'), 'warning'),
    ...(of('info') > 0 ? [counted(of('info'), 'note')] : []),
  ];
  const checked = [
    `Checked ${counted(documents.size, 'file')}: ${problems.join(', ')}.`,
    ...(silenced > 0 ? [`Silenced ${counted(silenced, 'problem')}.`] : []),
    ...(ignored.length > 0 ? [`Ignored ${counted(ignored.length, 'file')}.`] : []),
  ].join(' ');
  if (unrecognised.length === 0) return checked;
  const kinds = tally(unrecognised.map((path) => /\.[^./]+$/.exec(path)?.[0].toLowerCase() ?? 'without an extension'));
  const listed = kinds.slice(0, MOST_EXTENSIONS_LISTED).map(([extension, number]) => `${number} ${extension}`);
  const others = kinds.length > listed.length ? ' and others' : '';
  return `${checked}\n${counted(unrecognised.length, 'file')} not recognised: ${printable(listed.join(', '))}${others}.`;
}

function mostShownPerCode(severity: Severity, total: number): number {
  return severity === 'info' && total > MOST_SHOWN.info ? 0 : MOST_SHOWN[severity];
}

function printText(terminal: Terminal, result: CheckResult, verbose: boolean): void {
  const hidden: Diagnostic[] = [];
  for (const severity of ['error', 'warning', 'info'] as const) {
    const found = result.diagnostics.filter((diagnostic) => diagnostic.severity === severity);
    const allowance = verbose ? Number.POSITIVE_INFINITY : mostShownPerCode(severity, found.length);
    const shown = new Map<string, number>();
    for (const diagnostic of found) {
      const rank = shown.get(diagnostic.code) ?? 0;
      shown.set(diagnostic.code, rank + 1);
      if (rank < allowance)
        terminal.show(diagnostic, result.documents.get(diagnostic.file) ?? result.configs.get(diagnostic.file));
      else hidden.push(diagnostic);
    }
  }
  if (hidden.length > 0) {
    const lines = tally(hidden.map(({ severity, code }) => `${severity} ${code}`)).map(
      ([name, number]) => `${String(number).padStart(6)} ${name}`,
    );
    terminal.print(terminal.colours.dim(`Not shown without --verbose:\n${lines.join('\n')}\n`));
  }
  for (const path of verbose ? result.unrecognised : []) terminal.print(`${printable(path)}: not recognised`);
  terminal.print(summary(result));
}

/** By default, JSON writes the bytes of a binary edit as an object with a key for each. */
function withPlainFix(diagnostic: Diagnostic): object {
  const { fix } = diagnostic;
  if (!fix) return diagnostic;
  const { title, safe, edits, elsewhere } = fix;
  return { ...diagnostic, fix: toJson({ title, safe, edits, elsewhere }) };
}

/** Prints what a check found: errors first, and with many repeats of one code reduced to a count. `extra` goes into JSON. */
export function printReport(
  terminal: Terminal,
  result: CheckResult,
  { format, verbose = false }: ReportOptions,
  extra: object = {},
): void {
  const { documents, unrecognised, ignored, diagnostics, silenced } = result;
  if (format === 'json')
    terminal.printJson({
      files: documents.size,
      unrecognised: unrecognised.length,
      ...(ignored.length > 0 && { ignored: ignored.length }),
      ...(silenced > 0 && { silenced }),
      ...extra,
      diagnostics: diagnostics.map(withPlainFix),
    });
  else if (format === 'sarif') terminal.printJson(toSarif(diagnostics, version));
  else if (format === 'github') {
    for (const diagnostic of diagnostics) terminal.print(toGithubAnnotation(diagnostic));
    for (const line of summary(result).split('\n')) terminal.note(line);
  } else printText(terminal, result, verbose);
}
