import { type Document, EditError, equal, type Json } from '@fl/core';
import { sha256 } from '@fl/core/hash';
import { RefusalError, UsageError } from '../../errors';
import { findFormat } from '../../registry';
import type { OpenOptions } from '../../workspace/node/options';
import { fromJsonDocument, type JsonDocument, type Notation, readJsonDocument } from '../json-document';
import { stampOf } from '../stamp';
import { wasApplied } from './applied';

/** What is about to replace a document. */
export interface Replacement {
  value?: Json | undefined;
  /** The game file that it is the value of. */
  document?: Document | undefined;
}

const OWN_KEYS = new Set(['fl', 'format', 'source', 'stamp', 'partial', 'resolved', 'value']);

/** Returns `undefined` if the action is refused. */
async function attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof RefusalError || error instanceof UsageError || error instanceof EditError) return undefined;
    throw error;
  }
}

/**
 * Whether a document has no edits that are missing from the game file: writing it back changes no byte, or gives
 * exactly the file that it was made from. This is the only test for a document without a stamp.
 */
async function addsNothing(json: JsonDocument, onto: Document | undefined, options: OpenOptions): Promise<boolean> {
  if (onto?.format.id !== json.format) return false;
  const request = { ...options, onto, force: true, references: undefined };
  const bytes = (await attempt(() => fromJsonDocument(json, request)))?.bytes();
  return bytes !== undefined && (equal(bytes, onto.bytes()) || sha256(bytes) === json.source);
}

async function hasComments(bytes: Uint8Array, options: OpenOptions): Promise<boolean> {
  if (!bytes.includes('#'.charCodeAt(0))) return false;
  const pieces = (await findFormat('yaml')).parse(bytes, options).pieces();
  return [...pieces].some(({ kind }) => kind === 'comment');
}

/** What replacing a JSON or YAML file would lose, as the rest of a sentence about it; `undefined` for nothing. */
export async function lossFromReplacing(
  { bytes, notation }: { bytes: Uint8Array; notation: Notation },
  replacement: Replacement,
  options: OpenOptions,
): Promise<string | undefined> {
  const read = (format?: string) =>
    attempt(() => readJsonDocument(bytes, notation, { limits: options.limits, format }));
  const document = await read();
  // A bare value can be replaced like a document, once it is in the game file.
  const json = document ?? (notation === 'json' ? await read(replacement.document?.format.id) : undefined);
  const foreign = 'is not a document that fl can read back, and would be lost. Name another file';
  if (!json) return foreign;
  const hasNotes =
    Object.keys(json).some((key) => !OWN_KEYS.has(key)) || (notation === 'yaml' && (await hasComments(bytes, options)));
  if (hasNotes) return 'has added comments or keys, which would be lost. Name another file';

  const stamp = stampOf(json.value);
  if (stamp === json.stamp || (replacement.value !== undefined && stamp === stampOf(replacement.value)))
    return undefined;
  if (json.resolved) return json.stamp && 'has been edited since it was exported. Name another file';
  if ((await wasApplied(json, options)) || (await addsNothing(json, replacement.document, options))) return undefined;
  if (!document) return foreign;
  const isSameFile = replacement.document && sha256(replacement.document.bytes()) === json.source;
  const has = json.stamp !== undefined || isSameFile ? 'has' : 'may have';
  return `${has} edits that are not yet applied. Write them back with --onto`;
}
