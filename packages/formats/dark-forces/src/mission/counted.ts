// JEDI.LVL and TEXT.MSG are a count and that many lines. The game never reads what follows.
import type { LineReading } from '@fl/tfem/internal';
import type { LineFault, Reword } from '../reworded';

/** The count in the header of a top-level list, which is not a part of the value. */
export function declaredCount(reading: LineReading | undefined, text: string, key: string): number {
  const header = reading?.locate([key])?.key;
  const [, count = '0'] = /^[A-Z]+\s*([-+]?\d+)/i.exec(header ? text.slice(header.start, header.end) : '') ?? [];
  return Math.max(0, Number(count));
}

/** Where the last line that the game reads ends, provided that the list has as many entries as it says. */
export function endOfCounted(reading: LineReading | undefined, text: string, key: string): number | undefined {
  const count = declaredCount(reading, text, key);
  return count > 0 ? reading?.locate([key, count - 1])?.end : reading?.locate([key])?.key?.end;
}

/** Raising a count brings in lines that the author may have left out on purpose. */
function withUnsafeFix(fault: LineFault): LineFault {
  const fix = fault.details?.fix;
  if (fault.code !== 'map/wrong-count' || !fix) return fault;
  return { ...fault, details: { ...fault.details, fix: { ...fix, safe: false } } };
}

/** Drops the faults of the lines that the game never reaches. */
export function upToCount(key: string): Reword {
  return (faults, reading, text) => {
    const end = endOfCounted(reading, text, key);
    if (end === undefined) return faults;
    const lineEnd = end + text.slice(end).search(/[\r\n]|$/);
    return faults.filter(({ where }) => where.start <= lineEnd).map(withUnsafeFix);
  };
}
