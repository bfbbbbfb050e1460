import { toJson, type Value } from '@fl/core';
import { foldCase, isList, isRecord } from '@fl/core/format';
import type { Conflict, Merge } from '@fl/toolkit';
import { brief, subjectOf } from '@fl/toolkit/internal';
import { awaitEach, eachVersion } from '@fl/toolkit/internal/merge';
import type { MergeReport, ShownConflict } from '../merge/protocol';
import { counted, SEVERITIES } from '../tally';
import type { MergeInputs } from './merge-inputs';
import { messageForPage } from './wording';

const LONGEST_TEXT = 20_000;
const LONGEST_LINE = 80;

/** Unlike a terminal, the page has room for a whole group, whose difference may lie at its end. */
function textOf(value: Value, kind: Conflict['kind']): string {
  if (typeof value === 'string' && kind !== 'value') return value;
  const line = brief(value);
  const isLongGroup = (isList(value) || isRecord(value)) && line.length > LONGEST_LINE;
  return isLongGroup ? JSON.stringify(toJson(value), undefined, 2) : line;
}

function shown(conflict: Conflict): ShownConflict {
  const { id, file, kind, reason } = conflict;
  const texts = eachVersion((version) => {
    const value = conflict[version];
    const text = value === undefined ? undefined : textOf(value, kind);
    return text && text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  });
  return { id, file, reason, subject: subjectOf(conflict), ...texts };
}

async function cautionsOf({ trees, sources }: MergeInputs, merge: Merge, overlays: boolean): Promise<string[]> {
  const paths = await awaitEach(async (version) => new Set((await trees[version].list()).map(foldCase)));
  const unrelated = (['ours', 'theirs'] as const).filter(
    (side) => ![...paths[side]].some((path) => paths.base.has(path)),
  );
  const cautions = unrelated.map(
    (side) =>
      `${sources[side].name} has no files in common with the base, so all of its files count as new. If that is wrong, choose the folder or archive that directly contains the data.`,
  );
  const kept = new Set([...merge.files.keys(), ...merge.moves.keys()].map(foldCase));
  const lost = overlays ? [] : [...paths.base].filter((path) => !kept.has(path));
  if (lost.length > 0)
    cautions.push(
      `The result is missing ${counted(lost.length, 'file')} of the base, such as ${lost[0]}. A file that is missing from a mod counts as deleted.`,
    );
  return cautions;
}

export async function reportOf(inputs: MergeInputs, merge: Merge, overlays: boolean): Promise<MergeReport> {
  const ranked = SEVERITIES.flatMap((wanted) => merge.problems.filter(({ severity }) => severity === wanted));
  return {
    fileCount: merge.files.size,
    conflicts: merge.conflicts.map(shown),
    notes: merge.notes,
    problems: ranked.map(({ severity, file, line, message, code }) => ({
      severity,
      file,
      code,
      message: messageForPage(message),
      ...(line !== undefined && { line }),
    })),
    cautions: await cautionsOf(inputs, merge, overlays),
  };
}
