import { describeWorkspace, type Workspace } from '@fl/toolkit';
import { lineage } from '../paths';
import type { Overview, Tally } from '../protocol';
import { emptyTally } from '../tally';

/** The files of a workspace and how many problems each has. `listed` are those outside any archive. */
export function overviewOf(workspace: Workspace, listed: readonly string[], base: string | undefined): Overview {
  const tallies = new Map<string, Tally>();
  const total = emptyTally();
  for (const { file, severity } of workspace.diagnostics) {
    const tally = tallies.get(file) ?? emptyTally();
    tallies.set(file, tally);
    tally[severity]++;
    total[severity]++;
  }
  const { documents, unrecognised, diagnostics } = workspace;
  const unreadable = diagnostics.filter(({ code }) => code === 'file/unreadable').map(({ file }) => file);
  const all = [...new Set([...listed, ...documents.keys(), ...unrecognised, ...unreadable])];
  const folders = new Set(all.flatMap((path) => lineage(path).slice(0, -1)));
  return {
    title: describeWorkspace(workspace).title,
    // An archive that was opened is a folder here.
    paths: all.filter((path) => !folders.has(path)),
    unrecognised: new Set(unrecognised),
    changed: new Set(workspace.buffers.keys()),
    tallies,
    total,
    fixable: diagnostics.filter(({ fix }) => fix?.safe).length,
    silenced: workspace.silenced.length,
    base,
  };
}
