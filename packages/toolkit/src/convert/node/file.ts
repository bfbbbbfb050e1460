import { basename, dirname, resolve } from 'node:path';
import { type Document, type Format, type Value, valueAt } from '@fl/core';
import type { Conversion, Converted } from '@fl/core/format';
import { hasArchiveName } from '../../archive/archives';
import { RefusalError, UsageError } from '../../errors';
import { detect, extensionOf, findConversion, findFormat, formatsFor } from '../../registry';
import { findSource, openSource, parseSource, readDocument, type Source } from '../../workspace/node/source';
import {
  applyJsonDocument,
  fromJsonDocument,
  type JsonDocument,
  type Notation,
  readJsonDocument,
  toJsonDocument,
  writeFresh,
} from '../json-document';
import { looksLikeJsonDocument } from '../looks-like';
import { stamped } from '../stamp';
import { placeDiagnostics, placeRefusal, type ValueFile } from '../value-file';
import { recordOf } from './applied';
import { findCompanion, fullPathOf, readCompanions, stemOf } from './companions';
import {
  addKeptReferences,
  type ConversionPlan,
  type ConvertOptions,
  documentWrite,
  emptyPlan,
  guardedWrite,
} from './conversion';
import { filesAround } from './files-around';

/** The formats without a schema, between which a value can simply be carried over. */
const GENERIC_FORMATS = new Set(['toml', 'yaml']);

/** The notation that a name or a `--to` represents, if it is one. */
export function notationOf(path: string, to?: string): Notation | undefined {
  const name = to ?? extensionOf(path).slice(1);
  if (name === 'json') return 'json';
  return name === 'yaml' || name === 'yml' ? 'yaml' : undefined;
}

/** The formats that a file of this name could be written in. */
async function formatsNamed(output: string, options: ConvertOptions): Promise<Format[]> {
  if (options.to !== undefined) return [await findFormat(options.to, options)];
  return (await formatsFor([output], options)).filter(({ extensions }) =>
    extensions.some((extension) => output.toLowerCase().endsWith(extension)),
  );
}

/** JSON or YAML back to a game file. */
async function writeBack(
  json: JsonDocument,
  file: ValueFile,
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan> {
  const onto = options.onto === undefined ? undefined : await openSource(options.onto, options);
  const detected = onto?.bytes && (await detect(onto.path, onto.bytes, options));
  const format = await findFormat(json.format, options);
  if (detected && !detected.extensions.some((extension) => format.extensions.includes(extension))) {
    throw new UsageError(
      `The value is in the format ${format.id}, but ${onto.path} is in ${detected.id}. Give a file of the same format with --onto.`,
    );
  }
  const original = onto && (await parseSource(onto, { ...options, as: format.id }));
  const isInPlace = original && resolve(original.path) === resolve(output);
  const companions = isInPlace && options.references ? await readCompanions(original, options) : [];
  const request = { ...options, onto: original, path: output, companions, fullPath: original && fullPathOf(original) };
  const { document, ...kept } = await applyJsonDocument(json, request).catch(async (error) => {
    throw await placeRefusal(file, error);
  });
  const plan = emptyPlan();
  const hasOwnErrors = !original && json.source === undefined && !document.ok;
  const errors = hasOwnErrors ? document.diagnostics.filter(({ severity }) => severity === 'error') : undefined;
  const placed = errors && (await placeDiagnostics(file, errors));
  const shown = placed?.source ?? document;
  plan.documents.set(shown.path, shown);
  plan.diagnostics = placed?.diagnostics ?? [];
  plan.hasOwnErrors = hasOwnErrors;
  if (hasOwnErrors && output !== '-') plan.notes.push(`${output} was written, with these errors.`);
  plan.writes = await guardedWrite(output, document.bytes(), options, original);
  plan.applied = recordOf(json, { from: file.path, to: output, before: original?.bytes(), after: document.bytes() });
  addKeptReferences(plan, kept);
  return plan;
}

/** Writes one converted file, into the original's text when there is one. */
async function writeConverted(
  path: string,
  bytes: Uint8Array,
  ontoPath: string | undefined,
  options: ConvertOptions,
): Promise<ConversionPlan['writes']> {
  if (ontoPath === undefined) return guardedWrite(path, bytes, options);
  const original = await readDocument(ontoPath, { ...options, as: undefined });
  const json = toJsonDocument(original.format.parse(bytes, options));
  // A complete converted file has consistent references, regardless of the original's positions.
  const request = { ...options, onto: original, references: undefined };
  const updated = await fromJsonDocument({ ...json, source: undefined }, request);
  return guardedWrite(path, updated.bytes(), options, original);
}

function refusePartlyRead(document: Document, { lossy }: ConvertOptions): void {
  if (document.unread.length === 0 || lossy) return;
  throw new RefusalError(
    `${document.path} could only partly be read, so converting it would lose the rest. Fix it, or use --lossy.`,
    document.diagnostics,
    document,
  );
}

/** A picture or an archive is always a new file, so nothing of an existing one would be kept. */
export async function refuseOriginal(output: string, options: ConvertOptions): Promise<void> {
  if (options.onto !== undefined) throw new UsageError(`${output} is always written as a new file. Leave out --onto.`);
  const existing = output === '-' || options.force ? undefined : await findSource(output, options);
  if (existing?.bytes?.length)
    throw new RefusalError(`${output} exists, and none of it would be kept. Replace it with --force.`);
}

async function runConversion(
  conversion: Conversion,
  document: Document,
  output: string,
  options: ConvertOptions,
): Promise<Converted> {
  const { path } = document;
  const { variant } = options;
  if (conversion.refusesErrors && !document.ok) {
    const errors = document.diagnostics.filter(({ severity }) => severity === 'error');
    throw new RefusalError(`${path || 'The input'} has errors, so nothing was written.`, errors, document);
  }
  try {
    return await conversion.convert(document, {
      stem: stemOf(basename(output === '-' ? path : output)),
      variant,
      companion: (extension) => findCompanion(path, extension, options),
      findFile: filesAround(path, options),
      folder: async () => (path === '' ? undefined : (await findSource(dirname(path), options))?.tree),
    });
  } catch (error) {
    throw error instanceof RangeError && variant !== undefined ? new UsageError(error.message) : error;
  }
}

async function convertBetween(
  document: Document,
  targets: readonly Format[],
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan> {
  const plan = emptyPlan();
  const { format, path } = document;
  plan.documents.set(path, document);
  if (targets.some(({ id }) => id === format.id)) {
    plan.writes = await writeConverted(output, document.bytes(), options.onto, options);
    return plan;
  }
  for (const target of targets) {
    const conversion = await findConversion(format, target, options);
    if (!conversion) continue;
    plan.carriesUnread = conversion.carriesUnread?.(document) ?? false;
    if (!conversion.isPicture && !plan.carriesUnread) refusePartlyRead(document, options);
    if (conversion.isPicture || hasArchiveName(target.extensions[0] ?? '', options))
      await refuseOriginal(output, options);
    const { files, losses, notes } = await runConversion(conversion, document, output, options);
    if (losses.length > 0 && !options.lossy) {
      throw new RefusalError(
        `The format ${target.id} cannot store everything in ${path}, so nothing was written. Use --lossy to accept these losses.`,
        losses,
        document,
      );
    }
    plan.diagnostics = [...losses, ...notes];
    const isUpperCase = /\.[A-Z]+$/.test(output);
    for (const [index, { extension, bytes }] of files.entries()) {
      if (index > 0 && output === '-')
        plan.notes.push(`The ${extension} file that goes with it was not written. Name an output file to get both.`);
      else {
        const name =
          index === 0 ? output : stemOf(output) + (isUpperCase ? extension.toUpperCase() : extension.toLowerCase());
        const onto =
          index === 0 || options.onto === undefined
            ? options.onto
            : (await findCompanion(options.onto, extension, options))?.path;
        plan.writes.push(...(await writeConverted(name, bytes, onto, options)));
      }
    }
    return plan;
  }
  refusePartlyRead(document, options);
  const genericFormat = targets.find(({ id }) => GENERIC_FORMATS.has(id));
  if (!genericFormat) throw new UsageError(`There is no conversion from ${format.id} to ${targets[0]?.id}.`);
  plan.notes.push('Comments and layout are not kept when converting between formats.');
  plan.writes = await writeConverted(
    output,
    writeFresh(genericFormat, document.value as Value, options).bytes(),
    options.onto,
    options,
  );
  return plan;
}

/** A game file to JSON, YAML or another format. */
export async function convertDocument(
  document: Document,
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan> {
  const notation =
    options.onto === undefined ? notationOf(output, options.to ?? (output === '-' ? 'json' : undefined)) : undefined;
  if (notation) {
    const plan = emptyPlan();
    plan.documents.set(document.path, document);
    const json = stamped(toJsonDocument(document, options));
    plan.writes = await documentWrite(output, { json, notation, document }, options);
    return plan;
  }
  if (options.resolved)
    throw new UsageError('--resolved writes only JSON or YAML. Name a .json or .yaml file as the output.');
  const targets = await formatsNamed(output === '-' ? (options.onto ?? '') : output, options);
  if (targets.length === 0)
    throw new UsageError(
      `fl cannot tell the output format from the name ${output}. End it in .json, or add --to FORMAT.`,
    );
  return convertBetween(document, targets, output, options);
}

/** The format of a value that came without a document around it. */
async function formatOfBareValue(output: string, options: ConvertOptions): Promise<string | undefined> {
  if (options.to !== undefined) return notationOf('', options.to) === 'json' ? undefined : options.to;
  if (options.onto !== undefined) return (await readDocument(options.onto, { ...options, as: undefined })).format.id;
  const targets = await formatsNamed(output, options);
  return targets.length === 1 ? targets[0]?.id : targets.find(({ id }) => GENERIC_FORMATS.has(id))?.id;
}

/**
 * Whether a file is a game's own JSON, such as a prefab package. That may have the key `fl` too, but has no
 * `format`.
 */
async function isGameJson({ path, bytes }: Source & { bytes: Uint8Array }, options: ConvertOptions): Promise<boolean> {
  const format = extensionOf(path) === '.json' ? await detect(path, bytes, options) : undefined;
  const value = format?.parse(bytes, options).value;
  return valueAt(value, ['fl']) !== undefined && valueAt(value, ['format']) === undefined;
}

/** For a document on standard input, which has no name. */
function notationByContent(bytes: Uint8Array): Notation {
  return /^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 64))) ? 'json' : 'yaml';
}

/** Converts one file, in whichever direction its content and the output's name say. */
export async function convertFile(
  source: Source & { bytes: Uint8Array },
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan> {
  const { path, bytes } = source;
  if (await isGameJson(source, options)) return convertDocument(await parseSource(source, options), output, options);
  const isDocument = (path === '' || notationOf(path) !== undefined) && looksLikeJsonDocument(bytes);
  const notation = path === '' && isDocument ? notationByContent(bytes) : notationOf(path);
  const wanted = notationOf(output, options.to);
  // Games use YAML too. It counts as a bare value only when it is converted to another format.
  const isBareYaml = notation === 'yaml' && wanted === undefined && (output !== '-' || options.to !== undefined);
  if (!notation || !(isDocument || (options.as === undefined && (notation === 'json' || isBareYaml)))) {
    return convertDocument(await parseSource(source, options), output, options);
  }

  const format = isDocument ? undefined : await formatOfBareValue(output, options);
  const json = await readJsonDocument(bytes, notation, { path: path || 'The input', limits: options.limits, format });
  const own = await findFormat(json.format, options);
  const isOwnYaml = wanted === 'yaml' && own.extensions.includes('.yaml');
  if (wanted && !isOwnYaml && options.onto === undefined)
    return { ...emptyPlan(), writes: await documentWrite(output, { json, notation: wanted }, options) };
  const targets = output === '-' && options.to === undefined ? [] : await formatsNamed(output, options);
  const isOwn =
    targets.length === 0 ||
    targets.some(
      ({ id }) =>
        id === own.id || (options.to === undefined && GENERIC_FORMATS.has(id) && own.extensions.includes(`.${id}`)),
    );
  if (isOwn || isOwnYaml) return writeBack(json, { path: path || 'The input', bytes }, output, options);
  return convertBetween(await fromJsonDocument(json, { ...options, onto: undefined, path }), targets, output, options);
}
