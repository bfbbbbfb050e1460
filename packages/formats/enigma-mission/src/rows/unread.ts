import type { Span } from '@fl/core';
import { type Reporter, show, typingHint } from '@fl/core/format';
import { counted } from '@fl/core/internal';
import type { Code } from '../codes';
import type { Mismatch } from './cells';
import type { Layout, Line, Section } from './layout';

function listColumns({ columns }: Layout): string {
  return columns.map((column) => ('key' in column ? column.key : `number of ${column.counts}`)).join(', ');
}

export function reportMismatch(text: string, line: Line, mismatch: Mismatch, report: Reporter<Code>): void {
  const { tag, layouts } = line.kind;
  if (mismatch.cause === 'selector') {
    const hint = `Write ${layouts.map(({ selector }, index) => `${index} (${selector})`).join(' or ')}.`;
    const { start, end } = mismatch.cell;
    report.error(
      'enigma/unknown-number',
      { start, end },
      `${show(mismatch.cell.text)} is not a valid type for ${tag} lines, so fl skipped this line.`,
      { hint },
    );
    return;
  }
  const spelling = text.slice(line.start, line.end);
  const widths = mismatch.layouts.map(({ columns }) => columns.length).join(' or ');
  const message = `This ${tag} line has ${counted(mismatch.found, 'field')} after its tag, but needs ${widths}. fl skipped it.`;
  const hint = [
    typingHint(spelling),
    !spelling.includes('\t') && spelling.includes(' ') && 'Replace the spaces between fields with tabs.',
    `Write these fields, with one tab before each: ${listColumns(mismatch.layouts[0] as Layout)}.`,
  ];
  report.error('enigma/wrong-width', { start: line.start, end: line.end }, message, {
    hint: hint.filter(Boolean).join(' '),
  });
}

export function reportOrphan(line: Line, section: Section, report: Reporter<Code>): void {
  const message = `This ${line.kind.tag} line has no ${section.tag} line above it. fl skipped it, and any other lines that need that header.`;
  report.error('enigma/no-header', line.tag, message, { hint: `Move it below its ${section.tag} line, or add one.` });
}

export function reportRepeat(line: Line, first: Line, report: Reporter<Code>): void {
  const message = `This is a second ${line.kind.tag} line, but a file can have only one. fl skipped it and the lines under it.`;
  report.warning('enigma/repeated-header', line.tag, message, {
    hint: 'Delete one of the two, or move it to a separate mission file.',
    related: [{ where: first.tag, message: 'The first one is here.' }],
  });
}

const DELIMITERS: Readonly<Record<string, string>> = { ',': 'commas', ';': 'semicolons', '|': 'bars' };

/** Gives whether the file was saved as CSV, which one diagnostic covers. */
export function reportUnknownLines(
  text: string,
  lines: readonly Span[],
  tags: readonly string[],
  report: Reporter<Code>,
): boolean {
  let isCsv = false;
  for (const line of lines) {
    const spelling = text.slice(line.start, line.end);
    const [, tag = '', delimiter = ''] = /^"?([A-Z]*)"?([,;|])/.exec(spelling) ?? [];
    if (tags.includes(tag)) {
      const message = `Fields are separated by ${DELIMITERS[delimiter]}, as in a CSV file, but the game needs tabs. fl skipped all such lines.`;
      if (!isCsv) report.error('enigma/saved-as-csv', line, message, { hint: 'Save it as tab-delimited text.' });
      isCsv = true;
    } else if (tag !== '' || !isCsv || delimiter === '') {
      const hint =
        typingHint(spelling) ??
        `Delete the line, or start it with one of these tags and a tab: ${tags.join(', ')}. The format has no comments.`;
      const [start = ''] = spelling.trim().split(/[ \t]/, 1);
      report.warning(
        'enigma/unknown-line',
        line,
        `${show(start)} is not a known tag. fl keeps this line, but does not read it.`,
        { hint },
      );
    }
  }
  return isCsv;
}
