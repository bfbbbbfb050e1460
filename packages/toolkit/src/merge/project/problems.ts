import type { Diagnostic } from '@fl/core';
import { foldCase } from '@fl/core/format';
import type { Workspace } from '../../workspace/workspace';
import { SIDES, type Side } from '../versions';
import type { Rename } from './renames';

/** The moves and renames of a merge, which are needed to recognise a side's existing problems. */
export interface MergeEffects {
  /** The merged path of one of a side's files. */
  destination(side: Side, path: string): string;
  renames: readonly Rename[];
}

/** The errors and warnings of a merged tree that neither side had. */
export async function newProblems(
  merged: Workspace,
  workspaceOf: (side: Side) => Promise<Workspace>,
  { destination, renames }: MergeEffects,
): Promise<Diagnostic[]> {
  const newNames = new Map(renames.map(({ name, to }) => [foldCase(name), foldCase(to)]));
  // Indexes, lines and ids shift in a merge, and names change, while the problem stays the same.
  const keyOf = ({ code, message }: Diagnostic, file: string): string => {
    const words = foldCase(message).replace(/[\w:/-]+/g, (word) => newNames.get(word) ?? word);
    return `${code} ${foldCase(file)} ${words.replace(/\b\d+\b/g, '0')}`;
  };
  const found = merged.diagnostics.filter(({ severity }) => severity !== 'info');
  const allowances = new Map<string, number>();
  for (const side of found.length > 0 ? SIDES : []) {
    for (const known of (await workspaceOf(side)).diagnostics) {
      const key = keyOf(known, destination(side, known.file));
      allowances.set(key, (allowances.get(key) ?? 0) + 1);
    }
  }
  return found.filter((problem) => {
    const key = keyOf(problem, problem.file);
    const left = allowances.get(key) ?? 0;
    allowances.set(key, left - 1);
    return left <= 0;
  });
}
