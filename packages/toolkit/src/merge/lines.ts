import { diff3Merge, diffIndices } from 'node-diff3';
import type { Choose } from './conflicts';
import { eachVersion, type Versions } from './versions';

const ENDING = /\r\r\n|\r\n?|\n/;
const LINE = /[^\r\n]*(?:\r\r\n|\r\n?|\n)|[^\r\n]+/g;

const linesOf = (text: string): string[] => text.match(LINE) ?? [];
const bare = (line: string): string => line.replace(ENDING, '');

/** The line ending that a text uses first. */
export function endingOf(text: string): string {
  return ENDING.exec(text)?.[0] ?? '\n';
}

/** A text with other lines. Those that it had keep their endings, and new ones take its usual ending. */
function withLines(text: string, lines: readonly string[], isClosed: boolean): string {
  const ending = endingOf(text);
  const old = linesOf(text);
  const endings = lines.map(() => ending);
  const hunks = diffIndices(old.map(bare), lines);
  let from = 0;
  let to = 0;
  for (const { buffer1, buffer2 } of [...hunks, { buffer1: [old.length, 0], buffer2: [lines.length, 0] } as const]) {
    for (; from < buffer1[0]; from++, to++) endings[to] = ENDING.exec(old[from] ?? '')?.[0] ?? ending;
    from += buffer1[1];
    to += buffer2[1];
  }
  return lines.map((line, at) => (isClosed || at < lines.length - 1 ? line + endings[at] : line)).join('');
}

/** Merges three texts by line, whatever their line endings. The result has ours. It can be made many times. */
export function planLines(texts: Versions<string>): (choose: Choose) => string {
  const { base, ours, theirs } = eachVersion((version) => linesOf(texts[version]).map(bare));
  const regions = diff3Merge(ours, base, theirs);
  const endsClosed = eachVersion((version) => /(^|[\r\n])$/.test(texts[version]));
  const isClosed = endsClosed.ours === endsClosed.base ? endsClosed.theirs : endsClosed.ours;
  const joined = (lines: readonly string[]) => (lines.length > 0 ? lines.join('\n') : undefined);
  return (choose) => {
    const lines = regions.flatMap(({ ok, conflict }) => {
      if (!conflict) return ok;
      const { o, a, b, oIndex } = conflict;
      const path = `line ${oIndex + 1}`;
      const side = choose(conflict, () => ({
        kind: 'lines',
        path,
        base: joined(o),
        ours: joined(a),
        theirs: joined(b),
      }));
      return side === 'ours' ? a : b;
    });
    return withLines(texts.ours, lines, isClosed);
  };
}

/** A penalty for starting a block at this line. Deeper indents cost more, and a blank or a lone bracket costs most. */
function startPenalty(line: string): number {
  return /\w/.test(line) ? line.search(/\S/) : Number.MAX_SAFE_INTEGER;
}

/** How far up to move a block that only one text has, so that it starts where an entry does. */
function slide(above: readonly string[], block: readonly string[]): number {
  let best = 0;
  let least = startPenalty(block[0] ?? '');
  for (let by = 1; by <= Math.min(above.length, block.length) && above.at(-by) === block.at(-by); by++) {
    const score = startPenalty(above.at(-by) ?? '');
    if (score > least) continue;
    best = by;
    least = score;
  }
  return best;
}

/** Combines two texts, with git's conflict markers around the lines that differ. */
export function withMarkers(ours: string, theirs: string): string {
  const ending = endingOf(ours);
  const closed = (line: string): string => (ENDING.test(line) ? line : line + ending);
  const ourLines = linesOf(ours);
  const theirLines = linesOf(theirs).map((line) => bare(line) + ending);
  const parts: string[] = [];
  let done = 0;
  for (const { buffer1, buffer2 } of diffIndices(ourLines.map(bare), theirLines.map(bare))) {
    const take = (lines: string[], [start, length]: [number, number], by = 0): string[] =>
      lines.slice(start - by, start + length - by);
    const blocks = [take(ourLines, buffer1), take(theirLines, buffer2)].filter((lines) => lines.length > 0);
    const above = ourLines.slice(done, buffer1[0]).map(bare);
    const by = blocks.length === 1 ? slide(above, blocks.flat().map(bare)) : 0;
    parts.push(
      ourLines
        .slice(done, buffer1[0] - by)
        .map(closed)
        .join(''),
      `<<<<<<< ours${ending}${take(ourLines, buffer1, by).map(closed).join('')}`,
      `=======${ending}${take(theirLines, buffer2, by).join('')}`,
      `>>>>>>> theirs${ending}`,
    );
    done = buffer1[0] + buffer1[1] - by;
  }
  return parts.join('') + ourLines.slice(done).join('');
}
