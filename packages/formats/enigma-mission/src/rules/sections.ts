import type { Context } from '../parts';

const NEEDED = [
  { tag: 'M', severity: 'error', outcome: 'so it has no name, time or place' },
  { tag: 'T', severity: 'error', outcome: 'so the player has no ship' },
  { tag: 'O', severity: 'warning', outcome: 'so the player has nothing to do' },
  { tag: 'V', severity: 'warning', outcome: 'so it cannot be won' },
  { tag: 'L', severity: 'warning', outcome: 'so no task group is placed' },
] as const;

/** Which sections a mission has, and their order. */
export function checkSections({ rows, report }: Context): void {
  const { lines, unknownLines, file } = rows;
  if (rows.isCsv) return;
  // A file with no record at all is not a mission with five parts missing.
  for (const { tag, severity, outcome } of lines.length > 0 ? NEEDED : NEEDED.slice(0, 1)) {
    const lists = Object.values(file.sections.find((section) => section.tag === tag)?.lists ?? {});
    const family = [tag, ...lists.map((list) => list.tag)];
    if (lines.some(({ kind }) => family.includes(kind.tag))) continue;
    const hint =
      unknownLines.length > 0
        ? `Add the ${tag} line, or fix it if it is one of the lines that fl could not read.`
        : `Add the ${tag} line.`;
    report[severity]('enigma/missing-section', [], `The mission has no ${tag} line, ${outcome}.`, { hint });
  }

  const header = lines.find(({ kind }) => kind.tag === 'M');
  if (header && header !== lines[0]) {
    report.warning(
      'enigma/out-of-order',
      header.tag,
      'The M line is not the first record. The game probably expects it first.',
      { hint: 'Move it to the top.' },
    );
  }
  const briefing = lines.find(({ kind }) => kind.tag === 'D');
  const late = briefing && lines.find(({ kind, start }) => start > briefing.start && kind.tag !== 'D');
  if (briefing && late) {
    report.error(
      'enigma/out-of-order',
      late.tag,
      `This ${late.kind.tag} line comes after the description, which must be at the end of the file.`,
      {
        hint: 'Move the D lines to the end.',
        related: [{ where: briefing.tag, message: 'The description starts here.' }],
      },
    );
  }
}
