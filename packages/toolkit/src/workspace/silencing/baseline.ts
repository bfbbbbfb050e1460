import type { Diagnostic, Document } from '@fl/core';
import { fileDiagnostic, show } from '@fl/core/format';
import { LineTable } from '@fl/core/internal';
import type { Code } from './codes';
import { severityOfUnused } from './withdrawn';

const VERSION = 1;
/** Enough to tell problems apart, even in a file that is one long line. */
const LONGEST_TEXT = 120;

/** A known problem. It has no line number, so that it may move, and no message, so that a release may reword it. */
export interface Fingerprint {
  /** From the baseline's folder. */
  file: string;
  code: string;
  /** Its line up to where the problem ends, or its place in a binary file. */
  text: string;
  /** The name or key that the problem is about. */
  about?: string | undefined;
}

/** A known problem, with the number of times that it may occur. */
export interface BaselineEntry extends Fingerprint {
  count: number;
}

/** A baseline file, as far as it could be read. */
export interface Baseline {
  text: string;
  allowances: readonly BaselineEntry[];
  /** Why it cannot be used. */
  fault?: string;
}

export function fingerprintOf(diagnostic: Diagnostic, document: Document | undefined, file: string): Fingerprint {
  const { code, start, end, column, path, location = '', unresolved } = diagnostic;
  const lead = Math.min(LONGEST_TEXT, (column ?? 1) - 1);
  const [line = ''] = document?.text.slice(start - lead, Math.min(end, start + LONGEST_TEXT)).split(/[\r\n]/) ?? [];
  const text = line.trim().replace(/\s+/g, ' ') || location;
  return { file, code, text, about: unresolved ?? path.findLast((step) => typeof step === 'string') };
}

export function keyOf({ file, code, text, about = '' }: Fingerprint): string {
  return [file, code, text, about].join('\0');
}

function isBaselineEntry(entry: unknown): entry is Fingerprint & { count?: number } {
  const { file, code, text, about = '', count = 1 }: Record<string, unknown> = Object(entry);
  return (
    [file, code, text, about].every((field) => typeof field === 'string') &&
    Number.isInteger(count) &&
    Number(count) > 0
  );
}

/** Never throws: what is wrong with the file is its `fault`. */
export function readBaseline(contents: Uint8Array | string): Baseline {
  const text = typeof contents === 'string' ? contents : new TextDecoder().decode(contents);
  const faulty = (fault: string): Baseline => ({ text, allowances: [], fault });
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return faulty(/^<{7} /m.test(text) ? 'it contains a merge conflict.' : 'it is not JSON.');
  }
  const { version, problems }: Record<string, unknown> = Object(parsed);
  if (typeof version === 'number' && version > VERSION)
    return faulty(`it is version ${version}, and this release of fl reads version ${VERSION}.`);
  if (version !== VERSION || !Array.isArray(problems)) return faulty('it has no version or no list of problems.');
  const bad = problems.findIndex((entry) => !isBaselineEntry(entry));
  if (bad >= 0) return faulty(`problem ${bad + 1} needs a file, a code and a text, and any count must be above 0.`);
  return { text, allowances: problems.filter(isBaselineEntry).map((entry) => ({ count: 1, ...entry })) };
}

function spell({ file, code, text, about, count }: BaselineEntry): string {
  return JSON.stringify({ file, code, text, about, count: count > 1 ? count : undefined });
}

/** Adds up the entries for the same problem, by `keyOf`. */
export function merged(allowances: Iterable<BaselineEntry>): Map<string, BaselineEntry> {
  const totals = new Map<string, BaselineEntry>();
  for (const allowance of allowances) {
    const key = keyOf(allowance);
    totals.set(key, { ...allowance, count: allowance.count + (totals.get(key)?.count ?? 0) });
  }
  return totals;
}

/** Sorted and one problem to a line, so that version control shows and merges changes well. */
export function printBaseline(allowances: Iterable<BaselineEntry>): string {
  const lines = [...merged(allowances).values()].map((allowance) => `\n    ${spell(allowance)}`).sort();
  return `{\n  "version": ${VERSION},\n  "problems": [${lines.join(',')}${lines.length > 0 ? '\n  ' : ''}]\n}\n`;
}

/** The report on a baseline that cannot be used. */
export function unreadableBaseline(file: string, fault: string): Diagnostic {
  return fileDiagnostic(file, {
    code: 'silence/bad-baseline' satisfies Code,
    severity: 'error',
    message: `The baseline cannot be used, so it silences nothing: ${fault}`,
    hint: 'If the file is missing, create it with fl check --update-baseline. If it is damaged, fix or delete it.',
  });
}

/** Reports the entries that were not fully used, each on its own line if the file has fl's layout. */
export function staleEntries(
  file: string,
  { text }: Baseline,
  stale: readonly [BaselineEntry, left: number][],
): Diagnostic[] {
  if (stale.length === 0) return [];
  const lines = new LineTable(text);
  const offsets = new Map(Array.from(text.matchAll(/(?<=^ {4})\{.*\}/gm), (match) => [match[0], match.index]));
  return stale.map(([allowance, left]) => {
    const { code, count } = allowance;
    const spelling = spell(allowance);
    const start = offsets.get(spelling);
    const what = `${code}${allowance.text && ` at ${show(allowance.text)}`}`;
    const found = fileDiagnostic(file, {
      code: 'silence/unused' satisfies Code,
      severity: severityOfUnused(code, allowance.text),
      message: `${allowance.file} ${left === count ? `no longer has ${what}` : `has ${count - left} of the ${count} ${what} listed`}.`,
      hint: 'Run fl check --update-baseline. An unused entry would hide the problem if it came back.',
    });
    if (start === undefined) return found;
    const { line, column } = lines.position(start);
    const { length } = spelling;
    return { ...found, start, end: start + length, line, column, endLine: line, endColumn: column + length };
  });
}
