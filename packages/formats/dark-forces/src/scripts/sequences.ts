// The sequences of an O as lines of words.
import type { Frozen } from '@fl/core';
import type { Subject } from '@fl/core/format';
import { type LineReading, wholeValue } from '@fl/tfem/internal';
import type { LevelObject, LevelObjects } from '../schema';
import { isLogic, LOGIC_SETTINGS, LOGICS, OBJECT_SETTINGS } from './o-words';
import { type Entry, entryFor } from './vocabulary';
import { contains, type Line, linesIn, O_COMMENTS, startOf, type Word } from './words';

export interface Sequence {
  object: Frozen<LevelObject>;
  index: number;
  /** The lines between SEQ and SEQEND. */
  lines: Line[];
  /** The lines between the object and its SEQ, which keep the game from seeing the sequence. */
  obstacles: Line[];
}

/** The game gives a SAFE and a SOUND no behaviour. */
export const hasNoSequence = (object: Frozen<LevelObject>): boolean => /^(SAFE|SOUND)$/i.test(object.class);

/** The logic that a line starts, if the game knows it. */
export function logicOn(line: Line): string | undefined {
  const name = isLogic(line.key) && !line.isMissingSpace ? line.arguments[0]?.upper : undefined;
  return name !== undefined && LOGICS.has(name) ? name : undefined;
}

/** What a line is, below a logic. */
export function settingUnder(logic: string | undefined, line: Line): Entry | undefined {
  return entryFor(OBJECT_SETTINGS, line) ?? entryFor(LOGIC_SETTINGS.get(logic ?? ''), line);
}

function sequenceIn(below: readonly Line[]): Pick<Sequence, 'lines' | 'obstacles'> {
  const opener = contains(below[0], 'SEQ') ? 0 : below.findIndex(({ words }) => words[0].upper === 'SEQ');
  if (opener < 0) return { lines: [], obstacles: [] };
  const closer = below.findIndex(({ words }, at) => at > opener && words[0].upper === 'SEQEND');
  return {
    lines: below.slice(opener + 1, closer < 0 ? undefined : closer),
    obstacles: below.slice(0, opener),
  };
}

const known = new WeakMap<object, readonly Sequence[]>();

/** The sequence of each object, which is empty where it has none. */
export function sequencesOf(subject: Subject<LevelObjects, LineReading>): readonly Sequence[] {
  const { reading, document } = subject;
  if (!reading) return [];
  const remembered = known.get(reading);
  if (remembered) return remembered;
  const lines = linesIn(document.text, O_COMMENTS);
  let next = 0;
  const linesBefore = (end: number): Line[] => {
    const from = next;
    while (next < lines.length && startOf(lines[next] as Line) < end) next++;
    return lines.slice(from, next);
  };
  const startOfObject = (index: number): number => reading.locate(['objects', index])?.start ?? Infinity;
  linesBefore(startOfObject(0));
  const sequences = wholeValue(subject).objects.map((object, index) => ({
    object,
    index,
    ...sequenceIn(linesBefore(startOfObject(index + 1)).slice(1)),
  }));
  known.set(reading, sequences);
  return sequences;
}

/** The words that name VUE files. */
export function motionsIn({ reading }: Subject<LevelObjects, LineReading>, { object, index, lines }: Sequence): Word[] {
  return lines.flatMap((line) => {
    const [word] = line.arguments;
    if (!word || settingUnder('KEY', line)?.arguments?.[0]?.type !== 'motion') return [];
    const paths = (object.sequence ?? []).map((_, at) => ['objects', index, 'sequence', at, 'value']);
    const path = paths.find((one) => reading?.locate(one)?.start === word.start);
    return path ? { ...word, path, within: [0, word.text.length] } : word;
  });
}
