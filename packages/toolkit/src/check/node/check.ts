import type { Diagnostic, Document } from '@fl/core';
import type { OpenOptions } from '../../workspace/node/context';
import type { Source } from '../../workspace/node/source';
import { findTargets, loadTarget, type Target } from '../../workspace/node/targets';
import { joined } from '../../workspace/silencing/paths';
import { prefixed, settingsOf, type Workspace } from '../../workspace/workspace';

/** What a check found, with paths as the user gave them. */
export interface CheckResult {
  /** Every file that was checked. */
  documents: Map<string, Document>;
  /** The files in folders and archives that no format claims. */
  unrecognised: string[];
  /** The files that an `fl.toml` lists under `ignore`. They are in neither of the above. */
  ignored: string[];
  /** The `fl.toml` files that had a say, some of which may lie above what was checked. */
  configs: Map<string, Document>;
  diagnostics: Diagnostic[];
  /** How many diagnostics were silenced, outside ignored files. */
  silenced: number;
}

/** A target, and what was found in it. */
export interface Loaded {
  target: Target;
  workspace: Workspace;
}

export function resultOf(loaded: readonly Loaded[]): CheckResult {
  const result: CheckResult = {
    documents: new Map(),
    unrecognised: [],
    ignored: [],
    configs: new Map(),
    diagnostics: [],
    silenced: 0,
  };
  // Targets may share a config or a baseline, and each then finds the same faults in it.
  const shared = new Set<string>();
  for (const { target, workspace } of loaded) {
    const { prefix } = target;
    const settings = settingsOf(workspace);
    for (const [path, document] of workspace.documents) {
      if (workspace.isIgnored(path)) result.ignored.push(prefix + path);
      else result.documents.set(prefix + path, document);
    }
    for (const path of workspace.unrecognised)
      (workspace.isIgnored(path) ? result.ignored : result.unrecognised).push(prefix + path);
    // That is how a named file of no known format is loaded, when it is ignored.
    if (!target.context && workspace.documents.size === 0)
      result.ignored.push(...target.sources.map(({ path }) => path));
    for (const { document } of settings.configs.values())
      result.configs.set(joined(prefix, document.path), document as Document);

    for (const found of workspace.diagnostics) {
      const location = settings.configs.size + settings.baselines.size > 0 ? settings.locate(found.file) : '';
      if (settings.configs.has(location) || settings.baselines.has(location)) {
        const key = [location, found.start, found.message].join();
        if (shared.has(key)) continue;
        shared.add(key);
      }
      result.diagnostics.push(prefixed(found, prefix));
    }
    result.silenced += workspace.silenced.filter(({ diagnostic }) => !workspace.isIgnored(diagnostic.file)).length;
  }
  return result;
}

export async function loadPaths(paths: readonly (string | Source)[], options: OpenOptions): Promise<Loaded[]> {
  const loaded: Loaded[] = [];
  for (const target of await findTargets(paths, options))
    loaded.push({ target, workspace: await loadTarget(target, options) });
  return loaded;
}

/** Checks files, folders and archives. A file inside a project is checked in that project. */
export async function checkPaths(paths: readonly (string | Source)[], options: OpenOptions = {}): Promise<CheckResult> {
  return resultOf(await loadPaths(paths, options));
}
