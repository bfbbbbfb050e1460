import { resolve } from 'node:path';
import type { Diagnostic, Document } from '@fl/core';
import { unknownFormat } from '../registry';
import { prefixed } from '../workspace';
import { type Context, contextOf, loadContext, type OpenOptions } from './context';
import { openSource, parseSource, type Source } from './source';

/** What a check found, with paths as the user gave them. */
export interface CheckResult {
  /** Every file that was checked. */
  documents: Map<string, Document>;
  /** The files in folders and archives that no format claims. */
  unrecognised: string[];
  diagnostics: Diagnostic[];
}

/** Checks files, folders and archives. A file inside a project is checked in that project. */
export async function checkPaths(paths: readonly (string | Source)[], options: OpenOptions = {}): Promise<CheckResult> {
  const result: CheckResult = { documents: new Map(), unrecognised: [], diagnostics: [] };
  const groups = new Map<string, { context: Context; inners: string[]; files: Source[] }>();
  const addAlone = async (source: Source): Promise<void> => {
    const document = await parseSource(source, options);
    result.documents.set(source.path, document);
    result.diagnostics = result.diagnostics.concat(document.diagnostics);
  };

  for (const path of paths) {
    const source = typeof path === 'string' ? await openSource(path, options) : path;
    const context = await contextOf(source, options);
    if (context.isAlone && !source.archive) {
      await addAlone(source);
      continue;
    }
    const key = resolve(context.prefix, context.isAlone ? context.inner : '');
    const group = groups.get(key) ?? { context, inners: [], files: [] };
    groups.set(key, group);
    group.inners.push(context.inner);
    if (!source.tree) group.files.push(source);
  }

  for (const { context, inners, files } of groups.values()) {
    const { prefix } = context;
    const workspace = await loadContext(context, inners, options);
    const unknown = new Set(workspace.unrecognised.map((path) => resolve(prefix, path)));
    const named = files.find(({ path }) => unknown.has(resolve(path)));
    if (named) throw unknownFormat(named.path);
    for (const [path, document] of workspace.documents) result.documents.set(prefix + path, document);
    result.unrecognised = result.unrecognised.concat(workspace.unrecognised.map((path) => prefix + path));
    result.diagnostics = result.diagnostics.concat(workspace.diagnostics.map((found) => prefixed(found, prefix)));
  }
  return result;
}
