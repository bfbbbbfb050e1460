// JEDI.LVL and TEXT.MSG are a count and that many lines. The game never reads what follows.
import type { LineProblem, LineReading, Review } from '@fl/tfem/internal';

type Locator = Pick<LineReading, 'locate'>;

/** The count in the header of a top-level list. It is not part of the value. */
export function declaredCount(file: Locator | undefined, text: string, key: string): number {
  const header = file?.locate([key])?.key;
  const [, count = '0'] = /^[A-Z]+\s*([-+]?\d+)/i.exec(header ? text.slice(header.start, header.end) : '') ?? [];
  return Math.max(0, Number(count));
}

/** The end of the last line that the game reads. `undefined` if the list is shorter than its count. */
export function endOfCounted(file: Locator | undefined, text: string, key: string): number | undefined {
  const count = declaredCount(file, text, key);
  return count > 0 ? file?.locate([key, count - 1])?.end : file?.locate([key])?.key?.end;
}

/** A higher count would bring in lines that the author may have left out on purpose. */
function withUnsafeFix(problem: LineProblem): LineProblem {
  const fix = problem.details?.fix;
  if (problem.code !== 'map/wrong-count' || !fix) return problem;
  return { ...problem, details: { ...problem.details, fix: { ...fix, safe: false } } };
}

/** Drops the problems of the lines that the game never reaches. */
export function reviewUpToCount(key: string): Review {
  return (file) => {
    const { text } = file.tree;
    const end = endOfCounted(file, text, key);
    if (end === undefined) return (problem) => problem;
    const lineEnd = end + text.slice(end).search(/[\r\n]|$/);
    return (problem) => (problem.where.start <= lineEnd ? withUnsafeFix(problem) : undefined);
  };
}
