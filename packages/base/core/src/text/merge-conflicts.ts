import type { Span } from './span';

/** What git leaves where it could not merge two versions. */
export interface MergeConflict {
  /** The first of its marker lines. */
  marker: Span;
  /** False when some of its markers have been deleted already. */
  isWhole: boolean;
}

/** A line with more arrows after its label is a banner. */
const MARKER = /^(?:(?:<{7}|>{7})(?: (?!.*[<>]{3}).*)?|={7}[ \t]*)$/gm;

/** A branch, a commit or a stash. A marker on its own needs one, since authors also draw arrows in comments. */
const GIT_LABEL = /^.{7} (?:HEAD\b.*|[\w./@:-]+|[\da-f]{7,40} \(.*\)|Updated upstream|Stashed changes)[ \t]*$/;

/** The markers of a conflict, in their order. */
const ORDER = '<=>';

/** The marker lines of a text, in runs that could each be one conflict. */
function markerRuns(text: string): RegExpExecArray[][] {
  const runs: RegExpExecArray[][] = [];
  let previous = ORDER.length;
  for (const line of text.matchAll(MARKER)) {
    const rank = ORDER.indexOf(line[0].charAt(0));
    // Either version may hold a rule of equals signs of its own.
    const isFurtherRule = rank === previous && ORDER[rank] === '=';
    if (isFurtherRule) continue;
    if (rank > previous) runs.at(-1)?.push(line);
    else runs.push([line]);
    previous = rank;
  }
  return runs;
}

/** The unfinished merges in a text, in order. */
export function findMergeConflicts(text: string): MergeConflict[] {
  if (!text.includes('<<<<<<<') && !text.includes('>>>>>>>')) return [];
  return markerRuns(text).flatMap((lines) => {
    const isWhole = lines.length === ORDER.length;
    const line = isWhole ? lines[0] : lines.find(([spelling]) => GIT_LABEL.test(spelling));
    return line ? { marker: { start: line.index, end: line.index + line[0].length }, isWhole } : [];
  });
}
