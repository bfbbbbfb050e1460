import { describeWorkspace } from '@fl/toolkit';
import type { Overview, Tally } from '../protocol';
import { emptyTally } from '../tally';
import { changedPaths } from './edits';
import type { History } from './history';
import type { Work } from './work';

/** The files that there are, which have changed, and how many problems each has. */
export function overviewOf({ source, workspace, edits, paths }: Work, history: History): Overview {
  const { unrecognised, diagnostics } = workspace;
  const tallies = new Map<string, Tally>();
  const total = emptyTally();
  for (const { file, severity } of diagnostics) {
    const tally = tallies.get(file) ?? emptyTally();
    tallies.set(file, tally);
    tally[severity]++;
    total[severity]++;
  }
  return {
    name: source.name,
    isFolder: source.isFolder,
    title: describeWorkspace(workspace).title,
    paths: [...paths],
    unrecognised: new Set(unrecognised),
    changed: changedPaths(edits),
    isOnDisk: source.isFolder && source.opens === undefined,
    drafts: [...edits.drafts.keys()],
    undo: history.toUndo?.label,
    redo: history.toRedo?.label,
    tallies,
    total,
    fixable: diagnostics.filter(({ fix }) => fix?.safe).length,
    silenced: workspace.silenced.length,
    base: edits.base?.name,
  };
}
