import type { Diagnostic, Document } from '@fl/core';
import { open, refuseUnknown } from '../../workspace/node/open';
import type { OpenOptions } from '../../workspace/node/options';
import type { Source } from '../../workspace/node/source';
import type { Workspace } from '../../workspace/workspace';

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

export function resultOf({
  documents,
  unrecognised,
  settings,
  diagnostics,
  silenced,
  isIgnored,
}: Workspace): CheckResult {
  return {
    documents: new Map([...documents].filter(([path]) => !isIgnored(path))),
    unrecognised: unrecognised.filter((path) => !isIgnored(path)),
    ignored: [...documents.keys(), ...unrecognised].filter(isIgnored),
    configs: new Map([...settings.configs.values()].map(({ document }) => [document.path, document as Document])),
    diagnostics: [...diagnostics],
    silenced: silenced.filter(({ diagnostic }) => !isIgnored(diagnostic.file)).length,
  };
}

/** Checks files, folders and archives. A file inside a project is checked in that project. */
export async function checkPaths(paths: readonly (string | Source)[], options: OpenOptions = {}): Promise<CheckResult> {
  return resultOf(await refuseUnknown(await open(paths, options)));
}
