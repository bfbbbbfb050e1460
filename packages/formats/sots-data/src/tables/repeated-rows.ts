import { foldCase, type Reporter, show } from '@fl/core/format';
import type { Code } from '../codes';

type Cells = Readonly<Record<string, unknown>>;

interface Repeat {
  index: number;
  earlier: number;
  name: string;
  agrees: boolean;
}

function findRepeats(rows: readonly Cells[], identity: readonly string[]): Repeat[] {
  const folded = (row: Cells | undefined) => foldCase(JSON.stringify(row));
  const seen = new Map<string, number>();
  return rows.flatMap((row, index) => {
    const parts = identity.map((column) => row[column]);
    if (parts.includes(undefined)) return [];
    const name = parts.join(' ');
    const earlier = seen.get(foldCase(name));
    seen.set(foldCase(name), index);
    return earlier === undefined ? [] : { index, earlier, name, agrees: folded(row) === folded(rows[earlier]) };
  });
}

/** Reports the rows that have the identity of an earlier one. A run of them was pasted at once, and is reported once. */
export function checkRepeatedRows(rows: readonly unknown[], identity: readonly string[], report: Reporter<Code>): void {
  const runs: Repeat[][] = [];
  const cells = Array.from(rows, (row) => (row ?? {}) as Cells);
  for (const repeat of findRepeats(cells, identity)) {
    const run = runs.at(-1);
    if (run?.at(-1)?.index === repeat.index - 1) run.push(repeat);
    else runs.push([repeat]);
  }
  for (const run of runs) {
    const { index, earlier, name, agrees } = run.find((repeat) => !repeat.agrees) ?? (run[0] as Repeat);
    const outcome = agrees
      ? 'with the same values, which is harmless'
      : 'with different values, and only one of the two can be used';
    const others = run.length > 1 ? ` It is one of ${run.length} repeated rows that follow each other.` : '';
    const message = `There is a second row for ${show(name)} ${outcome}.${others}`;
    report[agrees ? 'info' : 'warning']('sots/duplicate-row', ['rows', index], message, {
      hint: 'Delete one of the rows.',
      related: [{ where: ['rows', earlier], message: 'The earlier row is here.' }],
    });
  }
}
