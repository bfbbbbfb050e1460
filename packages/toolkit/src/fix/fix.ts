import { type Diagnostic, EditError, equal } from '@fl/core';
import { fitsName } from '../workspace/globs';
import { below } from '../workspace/paths';
import { prefixed } from '../workspace/prefixed';
import type { Workspace } from '../workspace/workspace';
import { bytesIn, compatible, editsOf, withFixes } from './batch';

/** Options of `applyFixes`. */
export interface FixOptions {
  /** Codes whose fixes are applied though they are guesses or need consent, such as `pack/stale-hash`. */
  accept?: readonly string[] | undefined;
  /** Whether to fix the problems of a file. A fix may still change other files. */
  includes?: ((path: string) => boolean) | undefined;
  /** Marks further files as a base's, so that they are never changed. */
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
  /** With the fixes. */
  workspace: Workspace;
  /** The new contents of each file that was changed or made. A path may lead into an archive. */
  changes: Map<string, Uint8Array>;
  /** Each as it was when its turn came. */
  fixed: Diagnostic[];
  held: HeldFix[];
}

/** Fixes that undo each other must not run for ever. */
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

/** The files with more problems than are listed. In those, each that is fixed lets another be seen. */
function floodedFiles(...workspaces: Workspace[]): Set<string> {
  const found = workspaces.flatMap(({ diagnostics }) => diagnostics);
  return new Set(found.flatMap(({ code, file }) => (code === 'limit/exceeded' ? file : [])));
}

/** Errors count both as the user's settings leave them and as the game sees them. */
function errorsOf({ diagnostics, projects }: Workspace, flooded: ReadonlySet<string>): Diagnostic[][] {
  const isError = ({ severity }: Diagnostic): boolean => severity === 'error';
  return [
    diagnostics.filter((found) => isError(found) && !flooded.has(found.file)),
    projects.flatMap(({ prefix, project }) =>
      project
        .allDiagnostics()
        .filter(isError)
        .map((found) => prefixed(found, prefix)),
    ),
  ];
}

function addedErrors(before: Workspace, after: Workspace): Diagnostic[] {
  const flooded = floodedFiles(before, after);
  const old = errorsOf(before, flooded).map((errors) => tally(errors, kindOf));
  const added = errorsOf(after, flooded).map((errors, index) => {
    const counts = tally(errors, kindOf);
    return errors.filter((error) => (counts.get(kindOf(error)) ?? 0) > (old[index]?.get(kindOf(error)) ?? 0));
  });
  return added.find((errors) => errors.length > 0) ?? [];
}

function isMended(before: Workspace, after: Workspace, batch: readonly Diagnostic[]): boolean {
  const [old, now] = [tally(before.diagnostics, identityOf), tally(after.diagnostics, identityOf)];
  const flooded = floodedFiles(before);
  return batch.every(
    (one) => flooded.has(one.file) || (now.get(identityOf(one)) ?? 0) < (old.get(identityOf(one)) ?? 0),
  );
}

interface Attempt {
  workspace: Workspace;
  fixed: Diagnostic[];
}

/**
 * Applies, in memory, every fix that has one right answer, and then those that these bring to light, until none is
 * left. Each is kept only if it mends its problem and adds no error anywhere. Silenced problems are left alone.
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

  /** Gives the reason when the batch is turned down. */
  const attempt = (before: Workspace, batch: readonly Diagnostic[]): Attempt | string => {
    try {
      const mended = withFixes(before, batch);
      // A hash that a fix makes stale may be refreshed along with it.
      const sequels = compatible(
        mended,
        addedErrors(before, mended).filter((error) => isAccepted(error) && !obstacleTo(error)),
      );
      const workspace = withFixes(mended, sequels);
      const [error] = addedErrors(before, workspace);
      if (error) return `it would cause ${error.code} in ${error.file}.`;
      return isMended(before, workspace, batch)
        ? { workspace, fixed: [...batch, ...sequels] }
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
    // Most batches pass whole. One that does not is halved until the fixes to blame stand alone.
    const tryAdding = (batch: readonly Diagnostic[]): void => {
      const outcome = attempt(workspace, [...chosen, ...batch]);
      if (typeof outcome !== 'string') [chosen, best] = [[...chosen, ...batch], outcome];
      else if (batch.length === 1) held.push(...batch.map((diagnostic) => ({ diagnostic, reason: outcome })));
      else for (const half of [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)]) tryAdding(half);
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
