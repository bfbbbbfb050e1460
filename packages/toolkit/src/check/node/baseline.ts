import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type FileWrite, readFile } from '@fl/core/node';
import { RefusalError, UsageError } from '../../errors';
import type { OpenOptions } from '../../workspace/node/context';
import { type Source, slashed } from '../../workspace/node/source';
import { type Allowance, printBaseline, readBaseline } from '../../workspace/silencing/baseline';
import { absolute, below, joined } from '../../workspace/silencing/paths';
import { allowanceFor } from '../../workspace/silencing/silence';
import { settingsOf } from '../../workspace/workspace';
import { loadPaths } from './check';

/** A baseline to write. */
export interface BaselineWrite extends FileWrite {
  /** How many problems it lists. */
  problems: number;
}

/**
 * Works out the baselines that make the present errors and warnings of some paths known. Entries for other files stay.
 * Nothing is written: pass the result to `saveFiles`.
 */
export async function planBaselines(
  paths: readonly (string | Source)[],
  options: OpenOptions = {},
): Promise<BaselineWrite[]> {
  const baselines = new Map<string, { path: string; allowances: Allowance[] }>();
  const checked: string[] = [];
  for (const { target, workspace } of await loadPaths(paths, options)) {
    if (target.sources.some(({ path }) => path === ''))
      throw new UsageError('A baseline lists files, so it cannot be made from standard input.');
    const settings = settingsOf(workspace);
    for (const { path } of target.sources) checked.push(slashed(resolve(path)));
    for (const location of settings.baselines.keys()) {
      if (!baselines.has(location))
        baselines.set(location, { path: joined(target.prefix, settings.pathTo(location)), allowances: [] });
    }
    const known = workspace.silenced.flatMap(({ diagnostic, by }) => (by === 'baseline' ? diagnostic : []));
    for (const diagnostic of [...workspace.diagnostics, ...known]) {
      const { file, severity, code } = diagnostic;
      const [location, baseline] = [settings.locate(file), settings.baselineFor(file)];
      const isAboutSettings = code.startsWith('silence/') || settings.configs.has(location);
      if (baseline === undefined || severity === 'info' || isAboutSettings) continue;
      baselines
        .get(baseline)
        ?.allowances.push(allowanceFor(diagnostic, workspace.documents.get(file), location, baseline));
    }
  }
  if (baselines.size === 0)
    throw new UsageError('There is no baseline to update. Name one with --baseline FILE, or as baseline in fl.toml.');

  return [...baselines].map(([location, { path, allowances }]) => {
    const before = existsSync(location) ? readFile(location) : undefined;
    const old = before?.length ? readBaseline(before) : undefined;
    // It may be some other file, named by mistake.
    if (old?.fault) throw new RefusalError(`${path} was not replaced, since ${old.fault} Mend it or delete it.`);
    const kept = (old?.allowances ?? []).filter(({ file }) =>
      checked.every((top) => below(top, absolute(location, `../${file}`)) === undefined),
    );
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
