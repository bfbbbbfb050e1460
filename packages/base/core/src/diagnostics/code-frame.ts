import { printable } from '../text/characters';
import { lineEnd, lineStart } from '../text/lines';
import type { Diagnostic, FileLocation, Severity } from './diagnostic';

/** How `formatDiagnostic` shows a diagnostic. */
export interface FrameOptions {
  /** The text of the diagnostic's file. Without it there is no excerpt. */
  text?: string | undefined;
  /** Adds colour. */
  paint?: ((role: Severity | 'place' | 'faint', text: string) => string) | undefined;
}

const CONTEXT_BEFORE = 60;
const EXCERPT_WIDTH = 120;

function place({ file, line, column, location }: FileLocation): string {
  const name = file || '<input>';
  if (line !== undefined) return printable(`${name}:${line}:${column}`);
  return printable(location ? `${name} (${location})` : name);
}

function excerpt(text: string, { start, end }: Diagnostic): { shown: string; indent: number; width: number } {
  const first = lineStart(text, start);
  const last = lineEnd(text, start);
  const from = last - first > EXCERPT_WIDTH ? Math.max(first, start - CONTEXT_BEFORE) : first;
  const to = Math.min(last, from + EXCERPT_WIDTH);
  const part = (a: number, b: number): string => printable(text.slice(a, b)).replaceAll('\t', '    ');
  const lead = (from > first ? '…' : '') + part(from, start);
  return {
    shown: lead + part(start, to) + (to < last ? '…' : ''),
    indent: [...lead].length,
    width: Math.max(1, [...part(start, Math.min(end, to))].length),
  };
}

/**
 * Formats a diagnostic for a terminal: the place, the message, the marked source line and the hint.
 *
 * @example
 * ```js
 * import { formatDiagnostic } from '@fl/core';
 * import { parse } from '@fl/toml';
 *
 * const doc = parse('name = Hawk\n', { path: 'hawk.toml' });
 * const lines = formatDiagnostic(doc.diagnostics[0], { text: doc.text }).split('\n');
 * console.log(lines.at(-1)?.trim());
 * // → hint: Put text in double quotes.
 * ```
 */
export function formatDiagnostic(
  diagnostic: Diagnostic,
  { text, paint = (_, plain) => plain }: FrameOptions = {},
): string {
  const { severity, code, message, line, hint, related = [] } = diagnostic;
  const lines = [
    `${paint('place', place(diagnostic))}: ${paint(severity, severity)} ${paint('faint', code)}: ${printable(message)}`,
  ];
  if (text && line !== undefined && diagnostic.end > 0) {
    const { shown, indent, width } = excerpt(text, diagnostic);
    lines.push(
      `  ${paint('faint', `${line} |`)} ${shown}`.trimEnd(),
      `  ${paint('faint', `${' '.repeat(String(line).length)} |`)} ${' '.repeat(indent)}${paint(severity, '^'.repeat(width))}`,
    );
  }
  for (const other of related) lines.push(`  ${place(other)}: ${printable(other.message)}`);
  if (hint) lines.push(`  ${paint('faint', 'hint:')} ${printable(hint)}`);
  return lines.join('\n');
}
