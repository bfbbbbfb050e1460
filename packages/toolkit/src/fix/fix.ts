import { type Diagnostic, EditError, equal } from '@fl/core';
import { fitsName } from '../workspace/globs';
import { below } from '../workspace/paths';
import { prefixed } from '../workspace/prefixed';
import type { Workspace } from '../workspace/workspace';
import { bytesIn, compatible, editsOf, withFixes } from './batch';

/** Options of `applyFixes`. */
export interface FixOptions {
  /** Codes whose fixes are applied even though they are guesses or need consent, such as `pack/stale-hash`. */
  accept?: readonly string[] | undefined;
  /** Whether to fix the problems of a file. A fix may still change other files. */
  includes?: ((path: string) => boolean) | undefined;
  /** Marks more files as part of a base, so that they are never changed. */
  isBase?: ((path: string) => boolean) | undefined;
}

/** A fix that was not applied. */
export interface HeldFix {
  diagnostic: Diagnostic;
  /** Why, as the end of a sentence. */
  reason: string;
}

/** What `applyFixes` did. */
export interface FixResult {
  /** The workspace with the fixes applied. */
  workspace: Workspace;
  /** The new contents of each file that was changed or made. A path may lead into an archive. */
  changes: Map<string, Uint8Array>;
  /** The diagnostics that were fixed, each as it was just before its fix. */
  fixed: Diagnostic[];
  held: HeldFix[];
}

/** Fixes that undo each other must not run forever. */
const MOST_ROUNDS = 200;

function tally(diagnostics: readonly Diagnostic[], keyOf: (diagnostic: Diagnostic) => string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of diagnostics.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Without positions and indexes, which a fix moves. */
const kindOf = ({ file, code, path }: Diagnostic): string =>
  [file, code, ...path.filter((step) => typeof step === 'string')].join('\0');
const identityOf = ({ file, code, path, message }: Diagnostic): string => [file, code, message, ...path].join('\0');

/** The files with more problems than the limit. Fixing one there reveals another. */
function truncatedFiles(...workspaces: Workspace[]): Set<string> {
  const found = workspaces.flatMap(({ diagnostics }) => diagnostics);
  return new Set(found.flatMap(({ code, file }) => (code === 'limit/exceeded' ? file : [])));
}

/** Errors are counted twice: after the user's silencing, and without it. */
function errorsOf({ diagnostics, projects }: Workspace, truncated: ReadonlySet<string>): Diagnostic[][] {
  const isError = ({ severity }: Diagnostic): boolean => severity === 'error';
  return [
    diagnostics.filter((found) => isError(found) && !truncated.has(found.file)),
    projects.flatMap(({ prefix, project }) =>
      project
        .allDiagnostics()
        .filter(isError)
        .map((found) => prefixed(found, prefix)),
    ),
  ];
}

function addedErrors(before: Workspace, after: Workspace): Diagnostic[] {
  const truncated = truncatedFiles(before, after);
  const old = errorsOf(before, truncated).map((errors) => tally(errors, kindOf));
  const added = errorsOf(after, truncated).map((errors, index) => {
    const counts = tally(errors, kindOf);
    return errors.filter((error) => (counts.get(kindOf(error)) ?? 0) > (old[index]?.get(kindOf(error)) ?? 0));
  });
  return added.find((errors) => errors.length > 0) ?? [];
}

function isFixed(before: Workspace, after: Workspace, batch: readonly Diagnostic[]): boolean {
  const old = tally(before.diagnostics, identityOf);
  const now = tally(after.diagnostics, identityOf);
  const truncated = truncatedFiles(before);
  return batch.every(
    (one) => truncated.has(one.file) || (now.get(identityOf(one)) ?? 0) < (old.get(identityOf(one)) ?? 0),
  );
}

interface Attempt {
  workspace: Workspace;
  fixed: Diagnostic[];
}

/**
 * Applies every safe fix in memory, and repeats until none is left. A fix is kept only if it removes its problem and
 * adds no error anywhere. Silenced problems are not fixed.
 *
 * @example
 * ```js
 * import { folderTree } from '@fl/core/node';
 * import { applyFixes, open } from '@fl/toolkit';
 *
 * const before = await open(folderTree('test-corpus/broken/sots'));
 * const { workspace } = applyFixes(before);
 * console.log(workspace.diagnostics.length < before.diagnostics.length); // → true
 * ```
 */
export function applyFixes(original: Workspace, options: FixOptions = {}): FixResult {
  const { accept = [], includes = () => true } = options;
  const { settings, bases } = original;
  const isAccepted = ({ code, fix }: Diagnostic): boolean => !!fix && accept.some((pattern) => fitsName(pattern, code));
  const isBase = (path: string): boolean =>
    !!options.isBase?.(path) || bases.some((base) => below(base, settings.locate(path)) !== undefined);
  const obstacleTo = (diagnostic: Diagnostic): string | undefined => {
    const files = editsOf(diagnostic).map(({ file }) => file);
    if (files.length === 0) return 'the change cannot be written there.';
    if (files.some(isBase)) return 'it would change a base.';
    return files.some(original.isIgnored) ? 'it would change an ignored file.' : undefined;
  };

  /** Returns the reason if the batch is rejected. */
  const attempt = (before: Workspace, batch: readonly Diagnostic[]): Attempt | string => {
    try {
      const afterFixes = withFixes(before, batch);
      // A hash that a fix makes stale may be refreshed along with it.
      const followUps = compatible(
        afterFixes,
        addedErrors(before, afterFixes).filter((error) => isAccepted(error) && !obstacleTo(error)),
      );
      const workspace = withFixes(afterFixes, followUps);
      const [error] = addedErrors(before, workspace);
      if (error) return `it would cause ${error.code} in ${error.file}.`;
      return isFixed(before, workspace, batch)
        ? { workspace, fixed: [...batch, ...followUps] }
        : 'it would not fix the problem.';
    } catch (error) {
      if (error instanceof EditError) return 'the change cannot be written there.';
      throw error;
    }
  };

  const result: FixResult = { workspace: original, changes: new Map(), fixed: [], held: [] };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { workspace } = result;
    const held: HeldFix[] = [];
    let waiting = workspace.diagnostics.filter((diagnostic) => {
      if (!(diagnostic.fix?.safe || isAccepted(diagnostic)) || !includes(diagnostic.file)) return false;
      const reason = isBase(diagnostic.file) ? 'it would change a base.' : obstacleTo(diagnostic);
      if (reason) held.push({ diagnostic, reason });
      return !reason;
    });

    let chosen: readonly Diagnostic[] = [];
    let best: Attempt | undefined;
    // Most batches succeed. A failing batch is bisected to find the fixes that cause the failure.
    const tryAdding = (batch: readonly Diagnostic[]): void => {
      const outcome = attempt(workspace, [...chosen, ...batch]);
      if (typeof outcome !== 'string') {
        chosen = [...chosen, ...batch];
        best = outcome;
      } else if (batch.length === 1) {
        held.push(...batch.map((diagnostic) => ({ diagnostic, reason: outcome })));
      } else {
        const middle = Math.floor(batch.length / 2);
        tryAdding(batch.slice(0, middle));
        tryAdding(batch.slice(middle));
      }
    };
    while (!best && waiting.length > 0) {
      const batch = new Set(compatible(workspace, waiting));
      tryAdding([...batch]);
      waiting = waiting.filter((diagnostic) => !batch.has(diagnostic));
    }
    result.held = held;
    if (!best) break;
    result.workspace = best.workspace;
    result.fixed = result.fixed.concat(best.fixed);
  }

  for (const file of new Set(result.fixed.flatMap(editsOf).map((part) => part.file))) {
    const bytes = bytesIn(result.workspace, file);
    if (bytes && !equal(bytes, bytesIn(original, file))) result.changes.set(file, bytes);
  }
  return result;
}
