import { toJson, type Value } from '@fl/core';
import { counted, printable } from '@fl/core/internal';
import { type Conflict, type Decide, RefusalError, type Side } from '@fl/toolkit';
import { brief, subjectOf } from '@fl/toolkit/internal';
import type { MergePlan } from '@fl/toolkit/node';
import type { Terminal } from './terminal';

const MOST_PROBLEMS_SHOWN = 10;

/** A conflict as its subject, its three versions and any reason, each on a line. */
function describe(conflict: Conflict): string[] {
  const { kind, reason, choice } = conflict;
  const shown = (value: Value | undefined): string => {
    if (value === undefined) return '(none)';
    return kind === 'file' ? String(value) : brief(value);
  };
  const versions = (['base', 'ours', 'theirs'] as const).map(
    (version) => `    ${version.padEnd(7)}${shown(conflict[version])}${version === choice ? '  ← taken' : ''}`,
  );
  return [`  ${subjectOf(conflict)}`, ...versions, ...(reason ? [`    ${reason}`] : [])].map(printable);
}

/** Asks about each conflict in turn. */
export async function askAbout(
  conflicts: readonly Conflict[],
  terminal: Terminal,
  lines: AsyncIterator<string>,
): Promise<Decide> {
  const choices = new Map<string, Side | undefined>();
  const answers = new Map<string, Side | undefined>(Object.entries({ o: 'ours', t: 'theirs', s: undefined } as const));
  try {
    for (const [index, conflict] of conflicts.entries()) {
      terminal.note(`${conflict.file} (${index + 1} of ${conflicts.length})`);
      for (const line of describe(conflict)) terminal.note(line);
      let answer = '';
      while (!answers.has(answer)) {
        terminal.streams.stderr.write('Take [o]urs or [t]heirs, [s]kip it, or [q]uit? ');
        const { done, value } = await lines.next();
        answer = done ? 'q' : value.trim().charAt(0).toLowerCase();
        if (answer === 'q') throw new RefusalError('The merge was stopped, and nothing was written.');
      }
      choices.set(conflict.id, answers.get(answer));
    }
  } finally {
    await lines.return?.();
  }
  return ({ id }) => choices.get(id);
}

export function toJsonReport({ conflicts, notes, problems }: MergePlan): object {
  return {
    conflicts: conflicts.map(({ id, ...conflict }) => toJson(conflict)),
    notes,
    problems: problems.map(({ fix, ...problem }) => problem),
  };
}

/** Lists the conflicts, notes and new problems. They go to standard error when the merged file has standard output. */
export function printMerge(
  terminal: Terminal,
  { conflicts, notes, problems }: MergePlan,
  stream: 'stdout' | 'stderr',
): void {
  const say = (line: string): void => (stream === 'stdout' ? terminal.print(line) : terminal.note(line));
  for (const [index, conflict] of conflicts.entries()) {
    if (conflict.file !== conflicts[index - 1]?.file) say(printable(conflict.file));
    for (const line of describe(conflict)) say(line);
  }
  for (const { file, message } of notes) say(printable(`${file}: ${message}`));
  const errors = problems.filter(({ severity }) => severity === 'error');
  const ranked = [...errors, ...problems.filter(({ severity }) => severity !== 'error')];
  if (problems.length > 0) say('The merge adds these problems, which neither side had:');
  for (const problem of ranked.slice(0, MOST_PROBLEMS_SHOWN)) terminal.show(problem, undefined, stream);
  if (problems.length > MOST_PROBLEMS_SHOWN)
    say(`${counted(problems.length - MOST_PROBLEMS_SHOWN, 'more new problem')}. Use --format json to list them all.`);
}

/** The last line of a merge. */
export function summarise({ conflicts, problems }: MergePlan): string {
  const open = conflicts.filter(({ choice }) => !choice);
  const settled = conflicts.length - open.length;
  const files = new Set(open.map(({ file }) => file));
  const parts = [
    open.length > 0
      ? `${counted(open.length, 'open conflict')} in ${counted(files.size, 'file')}`
      : 'no open conflicts',
    ...(settled > 0 ? [`${settled} resolved`] : []),
    ...(problems.length > 0 ? [counted(problems.length, 'new problem')] : []),
  ];
  return `Merged: ${parts.join(', ')}.`;
}
