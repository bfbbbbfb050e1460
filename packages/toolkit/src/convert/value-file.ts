import { type Diagnostic, type Document, EditError, type Path } from '@fl/core';
import { isRecord, locate } from '@fl/core/format';
import { RefusalError } from '../errors';
import { findFormat } from '../registry';

/** Larger files are not written by hand, and would be slow to read again with positions. */
const LARGEST_PLACED = 2 ** 20;

/** The JSON or YAML file that a value came from. Problems are reported there, not in the file made from it. */
export interface ValueFile {
  path: string;
  bytes: Uint8Array;
}

/** JSON is YAML too, and that parser keeps positions. */
async function withPositions({ path, bytes }: ValueFile): Promise<Document | undefined> {
  const document = bytes.length <= LARGEST_PLACED ? (await findFormat('yaml')).parse(bytes, { path }) : undefined;
  return document?.ok ? document : undefined;
}

/** The place of a part of the value, or of the nearest part around it that was written out. */
function placeOf(source: Document, path: Path) {
  const isWrapped = isRecord(source.value) && 'fl' in source.value && 'value' in source.value;
  let steps = isWrapped ? ['value', ...path] : path;
  while (steps.length > 0 && !source.node(steps)) steps = steps.slice(0, -1);
  return locate(source, steps);
}

/** Moves diagnostics of the file that was made to their places in the value's own file, if it has places. */
export async function placeDiagnostics(
  file: ValueFile,
  found: readonly Diagnostic[],
): Promise<{ source: Document; diagnostics: Diagnostic[] } | undefined> {
  const source = await withPositions(file);
  if (!source) return undefined;
  // Fixes and related places are offsets in the other file.
  const diagnostics = found.map(({ fix, related, ...rest }) => ({ ...rest, ...placeOf(source, rest.path) }));
  return { source, diagnostics };
}

/** A refusal to write a value, with the line that caused it. Any other error is returned as it is. */
export async function placeRefusal(file: ValueFile, error: unknown): Promise<unknown> {
  if (error instanceof EditError) {
    const source = await withPositions(file);
    const { line, column } = source ? placeOf(source, error.path) : {};
    return new RefusalError(`${[file.path, ...(line ? [line, column] : [])].join(':')}: ${error.message}`);
  }
  if (!(error instanceof RefusalError) || error.diagnostics.length === 0) return error;
  const placed = await placeDiagnostics(file, error.diagnostics);
  return placed ? new RefusalError(error.message, placed.diagnostics, placed.source) : error;
}
