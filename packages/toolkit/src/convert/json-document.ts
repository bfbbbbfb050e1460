import {
  type Document,
  equal,
  type Format,
  fromJson,
  type Json,
  type ParseOptions,
  toJson,
  type Value,
} from '@fl/core';
import { isRecord, show, subjectOf } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import { findMergeConflicts, LineTable, peekText } from '@fl/core/internal';
import { refuseIfWorse } from '../changes/guard';
import { RefusalError, UsageError } from '../errors';
import type { PluginOptions } from '../plugins/plugins';
import { findFormat } from '../registry';
import { type KeptReferences, keepReferences, type ReferenceOptions } from '../set/positions/keep-references';
import { hasStrayBytes, withStrayBytes } from './stray-bytes';

/** A file's value as JSON, with what is needed to write it back safely. */
export interface JsonDocument {
  /** The version of this layout. */
  fl: 1;
  /** The id of the file's format. */
  format: string;
  /** The SHA-256 of the file that it came from. */
  source?: string;
  /** A digest of `value` as it was exported. If it still matches, the document has no edits and may be replaced. */
  stamp?: string;
  /** Part of that file could not be read, and is not in `value`. */
  partial?: true;
  /** `value` is what the game sees, and cannot be written back. */
  resolved?: true;
  value: Json;
}

/** The two notations of a `JsonDocument`. */
export type Notation = 'json' | 'yaml';

/** A document's value as a `JsonDocument`. With `resolved`, it is the value as the game sees it. */
export function toJsonDocument(document: Document, { resolved = false } = {}): JsonDocument {
  const { format } = document;
  if (resolved && !format.resolve)
    throw new UsageError(`The format ${format.id} has nothing to resolve. Leave out --resolved.`);
  return {
    fl: 1,
    format: format.id,
    source: sha256(document.bytes()),
    ...(document.unread.length > 0 && { partial: true }),
    ...(resolved && { resolved: true }),
    value: toJson(resolved ? format.resolve?.(document) : document.value),
  };
}

/** Options of `fromJsonDocument`. */
export interface WriteBackOptions extends ParseOptions, PluginOptions, Pick<ReferenceOptions, 'references'> {
  /** The document to write the value into, so that only what changed differs. */
  onto?: Document | undefined;
  /** Write a new file even from a partial value. */
  lossy?: boolean | undefined;
  /** Write onto a file that has changed since, or make an edit that adds an error. */
  force?: boolean | undefined;
}

/** Writes a `JsonDocument` back. Rejects with a `RefusalError` when that would lose or undo something. */
export async function fromJsonDocument(json: JsonDocument, options: WriteBackOptions = {}): Promise<Document> {
  return (await applyJsonDocument(json, options)).document;
}

/** Like `fromJsonDocument`, but also returns the changes that kept references correct. */
export async function applyJsonDocument(
  json: JsonDocument,
  options: WriteBackOptions & ReferenceOptions,
): Promise<KeptReferences & { document: Document }> {
  const untouched = { companions: [], notes: [] };
  const { onto, lossy, force, path = onto?.path ?? '' } = options;
  if (json.resolved)
    throw new RefusalError(
      `${path}: the JSON was made with --resolved, so its keys and units differ from the file's and it cannot be written back. Convert the file again without --resolved.`,
    );
  const given = fromJson(json.value);
  if (!onto) {
    if (json.partial && !lossy) {
      throw new RefusalError(
        `${path}: the JSON comes from a file that was only partly read, so a new file would lose the rest. Use --onto ORIGINAL, or accept the loss with --lossy.`,
      );
    }
    const document = writeFresh(await findFormat(json.format, options), given, { ...options, path });
    return { ...untouched, document };
  }
  const original =
    onto.format.id === json.format
      ? onto
      : (await findFormat(json.format, options)).parse(onto.bytes(), { ...options, path: onto.path });
  const before = original.value as Value;
  const isItsSource = json.source !== undefined && json.source === sha256(original.bytes());
  // The first release wrote no stamp.
  const upgraded = isItsSource && json.stamp === undefined ? subjectOf(original).reading?.upgrade?.(given) : undefined;
  const stored = upgraded ?? given;
  const value = original.format.isText && hasStrayBytes(original.text) ? withStrayBytes(stored, before) : stored;
  if (json.source !== undefined && !force && !isItsSource && !equal(original.value, value)) {
    throw new RefusalError(
      `${onto.path} has changed since the JSON was made, so writing the JSON back would undo that change. Convert it again, or use --force.`,
    );
  }
  const isEdited = isRecord(value) && !equal(before, value);
  const kept = isEdited ? keepReferences(original, value, { before, after: value }, options) : untouched;
  const updated = original.update(value as never);
  if (!force) refuseIfWorse(original, updated);
  return { ...kept, document: updated };
}

export function writeFresh(format: Format, value: Value, options: ParseOptions): Document {
  if (!format.stringify)
    throw new UsageError(
      `fl can edit ${format.id} files, but cannot write a new one. Give the file to change with --onto.`,
    );
  return format.parse(format.stringify(value as never), options);
}

/** Matches in JSON text, where only lone surrogates are escaped. The backslash must not itself be escaped. */
const ESCAPED_SURROGATE = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;

/** JSON with escapes for the characters that YAML allows no other way. */
function asYaml(json: string): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}

/** JSON or YAML text for any JSON value. */
export async function printJson(json: Json | JsonDocument, notation: Notation): Promise<Uint8Array> {
  const text = `${JSON.stringify(json, null, 2)}\n`;
  if (notation === 'json') return new TextEncoder().encode(text);
  // The YAML writer would write a stray byte unescaped. JSON escapes it, and is valid YAML too.
  const yaml = ESCAPED_SURROGATE.test(text) ? asYaml(text) : (await findFormat('yaml')).stringify?.(json as never);
  return new TextEncoder().encode(String(yaml));
}

async function readNotation(bytes: Uint8Array, notation: Notation, options: ParseOptions): Promise<unknown> {
  const { path } = options;
  if (notation === 'yaml') {
    const document = (await findFormat('yaml')).parse(bytes, options);
    if (!document.ok) throw new RefusalError(`${path} is not valid YAML.`, document.diagnostics, document);
    return document.value;
  }
  const text = peekText(bytes, bytes.length);
  try {
    return JSON.parse(text);
  } catch (error) {
    const [conflict] = findMergeConflicts(text);
    if (conflict) {
      const { line } = new LineTable(text).position(conflict.marker.start);
      throw new RefusalError(
        `${path}:${line}:1: the file contains an unfinished merge. Keep one version, and delete the marker lines.`,
      );
    }
    const [, reason = 'it ends too early', offset = text.length] =
      /^(.*?)(?: in JSON)? at position (\d+)/.exec(String((error as Error).message)) ?? [];
    const isPlaced = offset !== text.length || /end of JSON/.test((error as Error).message);
    const { line, column } = new LineTable(text).position(Number(offset));
    throw new RefusalError(
      isPlaced
        ? `${path}:${line}:${column}: this is not valid JSON: ${reason}.`
        : `${path} is not valid JSON: ${(error as Error).message}.`,
    );
  }
}

/** Reads a `JsonDocument`. A bare value, as a person might write one, is accepted when `format` says what it is. */
export async function readJsonDocument(
  bytes: Uint8Array,
  notation: Notation,
  options: ParseOptions & { format?: string | undefined },
): Promise<JsonDocument> {
  const { path, format } = options;
  const json = await readNotation(bytes, notation, options);
  if (!isRecord(json) || !('fl' in json && 'value' in json)) {
    if (format !== undefined) return { fl: 1, format, value: json as Json };
    throw new UsageError(
      `${path} is not a document from fl convert, which has the keys fl, format and value. To convert a plain value, add --to FORMAT.`,
    );
  }
  if (json.fl !== 1)
    throw new UsageError(
      `${path} is version ${show(json.fl)} of the document layout, and this fl reads version 1. Update fl.`,
    );
  if (typeof json.format !== 'string')
    throw new UsageError(
      `${path} does not name the format of its value. Set its "format" key to a format id, such as "weapon-def".`,
    );
  return json as unknown as JsonDocument;
}
