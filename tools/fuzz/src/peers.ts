import { DateTime, type Document, equal, valueAt } from '@fl/core';
import { endsLine, entriesOf, isList, isRecord, isSamples } from '@fl/core/format';
import { decode } from 'fast-png';
import { parse as parseToml } from 'smol-toml';
import { isScalar, parseAllDocuments, visit, type YAMLError, type Document as YamlDocument } from 'yaml';

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Without what two correct readers may differ on: how dates and large integers are stored, and line endings in strings. */
function comparable(value: unknown): unknown {
  if (value instanceof Date || value instanceof DateTime) return 'a date';
  if (typeof value === 'bigint') return Number(value);
  if (typeof value === 'string') return value.replace(/\r+\n/g, '\n');
  if (isList(value)) return value.map(comparable);
  return isRecord(value) ? Object.fromEntries(entriesOf(value).map(([key, child]) => [key, comparable(child)])) : value;
}

/** A file that we call valid has the value that smol-toml gives. The reverse is not true, because smol-toml reads TOML 1.1. */
export function compareToml({ ok, text, value }: Document): void {
  if (!ok) return;
  const theirs = attempt(() => parseToml(text, { integersAsBigInt: 'asNeeded' }));
  // It has no leap second.
  if (theirs === undefined && /:\d\d:60/.test(text)) return;
  // It drops the quotes that end a multi-line string right after a line-ending backslash.
  if (/\\\s+"{4}/.test(text)) return;
  if (theirs === undefined) throw new Error('smol-toml rejects a file that we call valid');
  if (!equal(comparable(value), comparable(theirs))) throw new Error('smol-toml reads another value');
}

/** We and `yaml` agree on which files are valid, and on their values. */
export function compareYaml({ ok, text, value, diagnostics }: Document): void {
  if (diagnostics.some(({ code }) => !code.startsWith('yaml/'))) return;
  // A lone CR ends a line in YAML, though not for that package.
  const documents = parseAllDocuments(text.replace(/\r(?!\n)/g, '\n'), { logLevel: 'silent', schema: 'core' });
  // It also validates what a tag such as `!!omap` requires, and we only keep tags.
  // And after an empty value it takes a tab on a blank line for indentation.
  const counts = ({ code, pos }: YAMLError): boolean =>
    code !== 'TAG_RESOLVE_FAILED' && !(code === 'TAB_AS_INDENT' && endsLine(text, pos[0]));
  if (ok && documents.some(({ errors }) => errors.some(counts)))
    throw new Error('yaml rejects a file that we call valid');
  const [only] = documents;
  if (!ok || !only || documents.length > 1) return;
  if (!isPlainData(only)) return;
  if (!equal(comparable(value), comparable(only.toJS({ maxAliasCount: -1 }))))
    throw new Error('yaml reads another value');
}

/**
 * Whether it has only text for keys, and no tags. Our keys are as written, where that package turns `01` into `1`, and
 * it makes sets, maps and buffers of tags that we only keep.
 */
function isPlainData(document: YamlDocument): boolean {
  let arePlain = true;
  visit(document, {
    Value(_, { tag }) {
      arePlain &&= tag === undefined;
    },
    Pair(_, { key }) {
      arePlain &&= isScalar(key) && typeof key.value === 'string';
    },
  });
  return arePlain;
}

/** An image that we call valid has the samples that fast-png gives. */
export function comparePng({ diagnostics, value, content }: Document): void {
  const samples = valueAt(value, ['samples']);
  const depth = valueAt(value, ['bitDepth']);
  // It leaves shallower samples packed.
  if (diagnostics.some(({ code }) => code.startsWith('png/')) || !isSamples(samples) || Number(depth) < 8) return;
  // It also validates the contents of ancillary chunks, which we only keep.
  const theirs = attempt(() => decode(content as Uint8Array, { checkCrc: true }));
  if (theirs && !equal(samples, theirs.data)) throw new Error('fast-png reads other samples');
}
