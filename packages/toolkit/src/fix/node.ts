import type { Diagnostic, Document } from '@fl/core';
import { type FileWrite, isWithin, realPath } from '@fl/core/node';
import type { Loaded } from '../check/node/check';
import { UsageError } from '../errors';
import { explain } from '../explain';
import type { OpenOptions } from '../workspace/node/context';
import type { Source } from '../workspace/node/source';
import { findTargets, isNamed, loadTarget } from '../workspace/node/targets';
import { prefixed, settingsOf } from '../workspace/workspace';
import { applyFixes, type FixOptions, type HeldFix } from './fix';

/** What fixing some paths would do, with paths as the user gave them. */
export interface FixPlan {
  /** For `saveFiles`. `before` is missing for a new file. */
  writes: (FileWrite & { before: Document | undefined; after: Document | undefined })[];
  fixed: Diagnostic[];
  held: HeldFix[];
}

/** Works out the fixes for files, folders and archives, as `applyFixes` does. Nothing is written. */
export async function planFixes(
  paths: readonly (string | Source)[],
  options: OpenOptions & Pick<FixOptions, 'accept'> = {},
): Promise<FixPlan> {
  const { accept = [] } = options;
  for (const code of accept) if (!code.includes('*')) await explain(code, options);
  const loaded: Loaded[] = [];
  for (const target of await findTargets(paths, options)) {
    if (target.sources.some(({ path }) => path === ''))
      throw new UsageError('Fixes are written in place, so they need a file and not standard input.');
    // All of the project is read, since a fix to one file may break another.
    loaded.push({ target, workspace: await loadTarget(target, options, true) });
  }
  const configured = loaded.flatMap(({ workspace }) => [...settingsOf(workspace).bases.keys()]);
  const bases = [...new Set([...(options.base ?? []), ...configured].map(realPath))];

  const plan: FixPlan = { writes: [], fixed: [], held: [] };
  for (const { target, workspace } of loaded) {
    const { prefix } = target;
    const result = applyFixes(workspace, {
      accept,
      includes: (path) => isNamed(target, path),
      isBase: (path) => bases.some((base) => isWithin(base, realPath(prefix + path))),
    });
    for (const [path, bytes] of result.changes) {
      const [before, after] = [workspace.documents.get(path), result.workspace.documents.get(path)];
      plan.writes.push({ path: prefix + path, bytes, expected: before?.bytes() ?? 'absent', before, after });
    }
    plan.fixed = plan.fixed.concat(result.fixed.map((diagnostic) => prefixed(diagnostic, prefix)));
    plan.held = plan.held.concat(
      result.held.map(({ diagnostic, reason }) => ({ diagnostic: prefixed(diagnostic, prefix), reason })),
    );
  }
  return plan;
}
