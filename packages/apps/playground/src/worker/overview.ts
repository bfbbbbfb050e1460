import { describeWorkspace } from '@fl/toolkit';
import type { Overview, Tally } from '../protocol';
import { emptyTally } from '../tally';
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
  const movedFrom = new Set(edits.origins.values());
  const changed = [...edits.files].flatMap(([path, bytes]) => (bytes || !movedFrom.has(path) ? path : []));
  return {
    name: source.name,
    isFolder: source.isFolder,
    title: describeWorkspace(workspace).title,
    paths: [...paths],
    unrecognised: new Set(unrecognised),
    changed: new Set([...changed, ...edits.drafts.keys()]),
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
