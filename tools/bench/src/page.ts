import type { Row } from './case';

const START = '<!-- figures: written by the benchmark -->';
const END = '<!-- end of figures -->';

function verdictOf({ met }: Row): string {
  if (met === undefined) return '';
  return met ? 'met' : '**missed**';
}

const COLUMNS: Record<string, (row: Row) => string | undefined> = {
  work: ({ work }) => work,
  measured: ({ measured }) => measured,
  floor: ({ floor }) => floor,
  target: ({ target }) => target,
  result: verdictOf,
};

/** A table without the columns that no row fills. */
export function markdownTable(rows: readonly Row[]): string {
  const columns = Object.entries(COLUMNS).filter(([, cellOf]) => rows.some(cellOf));
  const lines = [
    columns.map(([heading]) => heading),
    columns.map(() => '---'),
    ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row) ?? '')),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The page with new text between its markers. */
export function withFigures(page: string, figures: string): string {
  const start = page.indexOf(START);
  const end = page.indexOf(END, start);
  if (start < 0 || end < 0) throw new Error(`The page must have a line ${START}, and a later line ${END}`);
  return `${page.slice(0, start)}${START}\n\n${figures}\n\n${page.slice(end)}`;
}
