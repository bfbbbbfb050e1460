import type { Span } from '@fl/core';
import { type Reporter, show, typingHint } from '@fl/core/format';
import type { Code } from '../codes';
import type { Misfit } from './cells';
import type { Layout, Line, Section } from './layout';

/** `1 TS line`, `2 TS lines`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function listColumns({ columns }: Layout): string {
  return columns.map((column) => ('key' in column ? column.key : `number of ${column.counts}`)).join(', ');
}

export function reportMisfit(text: string, line: Line, misfit: Misfit, report: Reporter<Code>): void {
  const { tag, layouts } = line.kind;
  if (misfit.misfit === 'selector') {
    const hint = `It must be ${layouts.map(({ selector }, index) => `${index} (${selector})`).join(' or ')}.`;
    const { start, end } = misfit.cell;
    report.error(
      'enigma/unknown-number',
      { start, end },
      `No ${tag} line has the type ${show(misfit.cell.text)}, so this one was not read.`,
      { hint },
    );
    return;
  }
  const spelling = text.slice(line.start, line.end);
  const widths = misfit.layouts.map(({ columns }) => columns.length).join(' or ');
  const message = `This ${tag} line has ${counted(misfit.found, 'field')} after its tag and needs ${widths}, so it was not read.`;
  const hint = [
    typingHint(spelling),
    !spelling.includes('\t') &&
      spelling.includes(' ') &&
      'It has spaces and no tabs, as if an editor had turned tabs into spaces.',
    `Write, with one tab before each: ${listColumns(misfit.layouts[0] as Layout)}.`,
  ];
  report.error('enigma/wrong-width', { start: line.start, end: line.end }, message, {
    hint: hint.filter(Boolean).join(' '),
  });
}

export function reportOrphan(line: Line, section: Section, report: Reporter<Code>): void {
  const message = `No ${section.tag} line comes before this ${line.kind.tag} line, so it and others like it belong to nothing and were not read.`;
  report.error('enigma/no-header', line.tag, message, { hint: `Move it below its ${section.tag} line, or add one.` });
}

export function reportRepeat(line: Line, first: Line, report: Reporter<Code>): void {
  const message = `This is a second ${line.kind.tag} line. It and the lines under it were not read.`;
  report.warning('enigma/repeated-header', line.tag, message, {
    hint: 'A file holds one mission. Delete one of the two, or move it to a file of its own.',
    related: [{ where: first.tag, message: 'The first is here.' }],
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
      const message = `Fields are parted by ${DELIMITERS[delimiter]}, as a spreadsheet saves CSV. The game needs tabs, so no such line was read.`;
      if (!isCsv) report.error('enigma/saved-as-csv', line, message, { hint: 'Save it as tab-delimited text.' });
      isCsv = true;
    } else if (tag !== '' || !isCsv || delimiter === '') {
      const hint =
        typingHint(spelling) ?? `A line starts with one of ${tags.join(', ')}, then a tab. There are no comments.`;
      const [start = ''] = spelling.trim().split(/[ \t]/, 1);
      report.warning(
        'enigma/unknown-line',
        line,
        `No record starts with ${show(start)}, so this line was kept but not read.`,
        { hint },
      );
    }
  }
  return isCsv;
}
