import { existsSync } from 'node:fs';
import type { FileWrite } from '@fl/core/node';
import { readFile } from '@fl/core/node/internal';
import { RefusalError, UsageError } from '../../errors';
import { open, refuseUnknown } from '../../workspace/node/open';
import type { OpenOptions } from '../../workspace/node/options';
import type { Source } from '../../workspace/node/source';
import { absolute } from '../../workspace/paths';
import { type BaselineEntry, printBaseline, readBaseline } from '../../workspace/silencing/baseline';
import { baselineEntryFor } from '../../workspace/silencing/silence';
import { isStandardInput } from '../../workspace/trees';

/** A baseline to write. */
export interface BaselineWrite extends FileWrite {
  /** How many problems it lists. */
  problems: number;
}

/**
 * Plans baselines that list the current errors and warnings of some paths. Entries for other files are kept. Nothing is
 * written: pass the result to `saveFiles`.
 */
export async function planBaselines(
  paths: readonly (string | Source)[],
  options: OpenOptions = {},
): Promise<BaselineWrite[]> {
  const workspace = await open(paths, options);
  if (workspace.trees.some(isStandardInput))
    throw new UsageError(
      'A baseline lists problems by file, so it cannot be made from standard input. Name a file or folder.',
    );
  await refuseUnknown(workspace);
  const { settings } = workspace;
  const baselines = new Map(
    [...settings.baselines.keys()].map((location): [string, BaselineEntry[]] => [location, []]),
  );
  const known = workspace.silenced.flatMap(({ diagnostic, by }) => (by === 'baseline' ? diagnostic : []));
  for (const diagnostic of [...workspace.diagnostics, ...known]) {
    const { file, severity, code } = diagnostic;
    const location = settings.locate(file);
    const baseline = settings.baselineFor(file);
    const isAboutSettings = code.startsWith('silence/') || settings.configs.has(location);
    if (baseline === undefined || severity === 'info' || isAboutSettings) continue;
    baselines.get(baseline)?.push(baselineEntryFor(diagnostic, workspace.documents.get(file), location, baseline));
  }
  if (baselines.size === 0)
    throw new UsageError('There is no baseline to update. Name one with --baseline FILE, or as baseline in fl.toml.');

  // A file is checked together with those that test it, though they were not asked for.
  const checked = new Set([...workspace.documents.keys()].map((file) => settings.locate(file)));
  const isRenewed = (location: string) => settings.covers(location) || checked.has(location);
  return [...baselines].map(([location, allowances]) => {
    const path = settings.pathTo(location);
    const before = existsSync(location) ? readFile(location) : undefined;
    const old = before?.length ? readBaseline(before) : undefined;
    // It may be some other file, named by mistake.
    if (old?.fault) throw new RefusalError(`${path} was not replaced, because ${old.fault} Fix it or delete it.`);
    const kept = (old?.allowances ?? []).filter(({ file }) => !isRenewed(absolute(location, `../${file}`)));
    const all = [...kept, ...allowances];
    const text = printBaseline(all);
    return {
      path,
      bytes: new TextEncoder().encode(old?.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text),
      expected: before ?? 'absent',
      problems: all.reduce((sum, { count }) => sum + count, 0),
    };
  });
}
