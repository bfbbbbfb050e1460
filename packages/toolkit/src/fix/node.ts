import type { Diagnostic, Document } from '@fl/core';
import type { FileWrite } from '@fl/core/node';
import { UsageError } from '../errors';
import { explain } from '../explain';
import { identityOf } from '../workspace/node/identity';
import { open, refuseUnknown } from '../workspace/node/open';
import type { OpenOptions } from '../workspace/node/options';
import type { Source } from '../workspace/node/source';
import { below } from '../workspace/paths';
import { isStandardInput } from '../workspace/trees';
import { applyFixes, type FixOptions, type HeldFix } from './fix';

/** What fixing some paths would do, with paths as the user gave them. */
export interface FixPlan {
  /** For `saveFiles`. `before` is missing for a new file. */
  writes: (FileWrite & { before: Document | undefined; after: Document | undefined })[];
  fixed: Diagnostic[];
  held: HeldFix[];
}

/** Plans the fixes for files, folders and archives, as `applyFixes` does. Nothing is written. */
export async function planFixes(
  paths: readonly (string | Source)[],
  options: OpenOptions & Pick<FixOptions, 'accept'> = {},
): Promise<FixPlan> {
  const { accept = [] } = options;
  for (const code of accept) if (!code.includes('*')) await explain(code, options);
  // All of the project is read, since a fix to one file may break another.
  const workspace = await open(paths, { ...options, whole: true });
  const { trees, settings, bases } = workspace;
  if (trees.some(isStandardInput))
    throw new UsageError('Fixes are written in place, so they cannot be applied to standard input. Name a file.');
  await refuseUnknown(workspace);

  const result = applyFixes(workspace, {
    accept,
    includes: (path) => settings.covers(settings.locate(path)),
    isBase: (path) => bases.some((base) => below(base, identityOf(path)) !== undefined),
  });
  const writes = [...result.changes].map(([path, bytes]): FixPlan['writes'][number] => {
    const before = workspace.documents.get(path);
    return { path, bytes, expected: before?.bytes() ?? 'absent', before, after: result.workspace.documents.get(path) };
  });
  return { writes, fixed: result.fixed, held: result.held };
}
