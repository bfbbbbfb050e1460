import { resolve } from 'node:path';
import { type Document, EditError, equal, type FileTree, toJson } from '@fl/core';
import { staysInside } from '@fl/core/format';
import { adoptAnalysis } from '@fl/core/internal';
import { RefusalError, UsageError } from '../../errors';
import { extensionOf, findFormat, formatsFor } from '../../registry';
import { shareDocuments } from '../../threads/node/share-documents';
import { open } from '../../workspace/node/open';
import { openSource, prefixOf, readDocument, type Source } from '../../workspace/node/source';
import { soleProject, type Workspace } from '../../workspace/workspace';
import { type Exported, type ExportRequest, exportDocument, exportedJson } from '../export-document';
import { applyJsonDocument, type JsonDocument, readJsonDocument } from '../json-document';
import { looksLikeJsonDocument } from '../looks-like';
import { stamped } from '../stamp';
import { type AppliedDocument, recordOf } from './applied';
import { Companions, fullPathOf } from './companions';
import {
  addKeptReferences,
  type ConversionPlan,
  type ConvertOptions,
  documentWrite,
  emptyPlan,
  guardedWrite,
  replacingWrite,
} from './conversion';
import { exportListWrite } from './export-list';
import { convertDocument, notationOf } from './file';
import { planPruning } from './prune';

type Folder = Source & { tree: FileTree };

const BYTES_EXPORTED_A_MS = { json: 10_000, yaml: 2000 };

/** A folder's recognised files, by their path within it. */
export async function documentsIn(
  folder: Source,
  options: ConvertOptions,
): Promise<{ documents: Map<string, Document>; workspace: Workspace }> {
  const workspace = await open([folder], options);
  const skipped = prefixOf(workspace.named[0] ?? '').length;
  return {
    workspace,
    documents: new Map([...workspace.documents].map(([path, document]) => [path.slice(skipped), document])),
  };
}

function exportAll(
  documents: readonly Document[],
  request: ExportRequest,
  { limits, threads }: ConvertOptions,
): Promise<Exported[]> {
  const file = new URL('./export-worker.js', import.meta.url);
  const costOf = (document: Document): number => document.bytes().length / BYTES_EXPORTED_A_MS[request.notation];
  return shareDocuments(documents, { file, work: exportDocument, request, costOf }, { limits, threads });
}

async function toDocuments(folder: Folder, output: string, options: ConvertOptions): Promise<ConversionPlan> {
  const notation = notationOf('', options.to ?? 'json');
  if (!notation || output === '-')
    throw new UsageError('A folder converts to a folder of JSON or YAML documents. Name that folder as the output.');
  const { documents, workspace } = await documentsIn(folder, options);
  const texts = [...documents].filter(([, { format }]) => format.isText);
  const request = { notation, resolved: options.resolved };
  const results = await exportAll(
    texts.map(([, document]) => document),
    request,
    options,
  );
  const plan = emptyPlan();
  const exported = new Map<string, string>();
  for (const [index, [path, document]] of texts.entries()) {
    const { bytes, source, analysis } = results[index] as Exported;
    adoptAnalysis(document, analysis);
    exported.set(path, source);
    plan.documents.set(prefixOf(folder.path) + path, document);
    const replacement = {
      document,
      // Only an export over an edited document needs it.
      get value() {
        return exportedJson(document, request).value;
      },
    };
    plan.writes.push(...(await replacingWrite(`${prefixOf(output)}${path}.${notation}`, bytes, replacement, options)));
  }
  if (exported.size === 0) throw new UsageError(`${folder.path} contains no text file that fl recognises.`);
  plan.writes.push(await exportListWrite(output, exported, options));
  const others = documents.size - exported.size + workspace.unrecognised.length;
  plan.notes.push(
    `Converted ${exported.size} files${others > 0 ? `; ${others} others are binary or not recognised` : ''}.`,
  );
  return plan;
}

/** The JSON documents in a folder, by the path of the file that each represents. */
async function jsonDocumentsIn(
  { tree, path: root }: Folder,
  options: ConvertOptions,
): Promise<Map<string, JsonDocument>> {
  const found = new Map<string, JsonDocument>();
  for (const name of await tree.list()) {
    const notation = notationOf(name);
    const path = name.slice(0, -extensionOf(name).length);
    if (!notation || !staysInside(path)) continue;
    const bytes = await tree.read(name);
    // A name such as `dart.toml.json` must be a document, even if it is broken. Skipping it would drop an edit.
    const isExpected =
      notation === 'json' && extensionOf(path) !== '' && (await formatsFor([path], options)).length > 0;
    if (isExpected || looksLikeJsonDocument(bytes))
      found.set(path, await readJsonDocument(bytes, notation, { path: prefixOf(root) + name, limits: options.limits }));
  }
  return found;
}

/** The writes that make `output` a copy of a folder or archive with some files changed, added or removed. */
export async function writeOnto(
  original: Source,
  changes: ReadonlyMap<string, Uint8Array | undefined>,
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan['writes']> {
  const { tree, archive } = original;
  if (!tree)
    throw new UsageError(
      `${original.path} is a file, but a folder of documents can only be written onto a folder. Give a folder with --onto.`,
    );
  const existing = new Set(await tree.list());
  const writes: ConversionPlan['writes'] = [];
  if (resolve(output) === resolve(original.path)) {
    for (const [path, bytes] of changes) {
      const expected = existing.has(path) ? await tree.read(path) : 'absent';
      if (!equal(expected, bytes)) writes.push({ path: prefixOf(output) + path, bytes, expected });
    }
    return writes;
  }
  if (archive && extensionOf(output) === extensionOf(original.path))
    return guardedWrite(output, archive.with(changes), options);
  for (const path of new Set([...existing, ...changes.keys()])) {
    const bytes = changes.has(path) ? changes.get(path) : await tree.read(path);
    if (bytes) writes.push(...(await guardedWrite(prefixOf(output) + path, bytes, options)));
  }
  return writes;
}

/** If a companion's own document was edited, its author is assumed to have updated the references. */
function uneditedCompanions(
  folder: string,
  jsons: ReadonlyMap<string, JsonDocument>,
  options: ConvertOptions,
): Companions {
  return new Companions(options, ({ path, value }) => {
    const json = jsons.get(path.slice(prefixOf(folder).length));
    return !json || equal(json.value, toJson(value));
  });
}

async function fromDocuments(
  from: string,
  jsons: ReadonlyMap<string, JsonDocument>,
  output: string,
  options: ConvertOptions,
): Promise<ConversionPlan> {
  const original = options.onto === undefined ? undefined : await openSource(options.onto, options);
  const existing = new Set(await original?.tree?.list());
  const isInPlace = original !== undefined && resolve(output) === resolve(original.path);
  const plan = { ...emptyPlan(), applied: [] as AppliedDocument[] };
  const changes = new Map<string, Uint8Array | undefined>();
  if (original?.tree && options.prune) {
    const { documents } = await documentsIn(original, options);
    const files = new Map([...documents].filter(([, { format }]) => format.isText));
    // Files inside an archive are never pruned, but they still show that this is the right folder.
    for (const path of files.keys()) if (!existing.has(path) && !jsons.has(path)) files.delete(path);
    const { toDelete, notes } = await planPruning({ from, jsons, onto: original.path, files }, options);
    for (const path of toDelete) changes.set(path, undefined);
    plan.notes.push(...notes);
  }
  const leftOut: string[] = [];
  const shared = uneditedCompanions(original?.path ?? '', jsons, options);
  for (const [path, json] of jsons) {
    const format = await findFormat(json.format, options);
    // A new folder has none of the binary files either, so one such file is no reason to refuse the rest.
    if (!original && !format.stringify) {
      leftOut.push(path);
      continue;
    }
    const ontoPath = prefixOf(original?.path ?? '') + path;
    // A path with no entry of its own may still lie in an archive that the folder holds.
    const isArchived = !existing.has(path) && [...existing].some((outer) => path.startsWith(`${outer}/`));
    if (isArchived && !isInPlace)
      throw new UsageError(`${ontoPath} is inside an archive. Convert that archive on its own.`);
    let bytes: Uint8Array | undefined;
    if (isArchived) bytes = (await openSource(ontoPath, options)).bytes;
    else if (existing.has(path)) bytes = await original?.tree?.read(path);
    const onto = bytes && format.parse(bytes, { path: ontoPath, limits: options.limits });
    try {
      const companions = onto && isInPlace && options.references ? await shared.of(onto) : [];
      const fullPath = onto && fullPathOf(onto);
      const request = { ...options, onto, path: onto?.path ?? prefixOf(output) + path, companions, fullPath };
      const { document, ...kept } = await applyJsonDocument(json, request);
      shared.update(kept.companions);
      plan.notes.push(...kept.notes);
      plan.applied.push(
        ...recordOf(json, { from, to: prefixOf(output) + path, before: bytes, after: document.bytes() }),
      );
      if (!onto && json.source === undefined && !document.ok) plan.hasOwnErrors = true;
      if (document !== onto) plan.documents.set(document.path, document);
      if (isArchived) plan.writes.push(...(await guardedWrite(ontoPath, document.bytes(), options, onto)));
      else changes.set(path, document.bytes());
    } catch (error) {
      throw error instanceof EditError ? new RefusalError(`${path}: ${error.message} Nothing was written.`) : error;
    }
  }
  if (!original) {
    if (leftOut.length > 0)
      plan.notes.push(
        `Left out, because fl cannot write new files of their formats: ${leftOut.join(', ')}. Use --onto to include them.`,
      );
    for (const [path, bytes] of changes)
      if (bytes) plan.writes.push(...(await guardedWrite(prefixOf(output) + path, bytes, options)));
    return plan;
  }
  addKeptReferences(plan, { companions: shared.changed(), notes: [] });
  plan.writes = plan.writes.concat(await writeOnto(original, changes, output, options));
  plan.notes.push(`${plan.documents.size} of ${jsons.size} documents changed their file.`);
  return plan;
}

/** A folder or archive as one file: its project resolved, or the file that represents it converted. */
async function toOneFile(folder: Folder, output: string, options: ConvertOptions): Promise<ConversionPlan> {
  const { documents, workspace } = await documentsIn(folder, options);
  const mounted = soleProject(workspace);
  const main = mounted?.project.game.mainFile?.(mounted.project.view);
  if (mounted && main !== undefined)
    return convertDocument(await readDocument(mounted.prefix + main, options), output, options);
  const notation = notationOf(output, options.to ?? (output === '-' ? 'json' : undefined));
  if (!options.resolved || !notation)
    throw new UsageError(
      `${folder.path} cannot be converted to a single file. Name a file in it, convert it to a folder, or use --resolved.`,
    );

  const { game, view } = mounted?.project ?? {};
  const eachFile = () =>
    Object.fromEntries(
      [...documents].flatMap(([path, document]) =>
        document.format.isText ? [[path, document.format.resolve?.(document) ?? document.value]] : [],
      ),
    );
  const json: JsonDocument = {
    fl: 1,
    format: game?.id ?? 'folder',
    resolved: true,
    value: toJson((view && game?.resolve?.(view)) ?? eachFile()),
  };
  return { ...emptyPlan(), writes: await documentWrite(output, { json: stamped(json), notation }, options) };
}

/** Converts a folder or archive, in whichever direction its content and the output's name say. */
export async function convertFolder(folder: Folder, output: string, options: ConvertOptions): Promise<ConversionPlan> {
  const jsons = await jsonDocumentsIn(folder, options);
  if (jsons.size > 0 && (options.onto !== undefined || !notationOf('', options.to ?? '')) && !options.resolved)
    return fromDocuments(folder.path, jsons, output, options);
  const namesFile =
    output === '-' || notationOf(output) !== undefined || (await formatsFor([output], options)).length > 0;
  if (namesFile || (options.to !== undefined && !notationOf('', options.to))) return toOneFile(folder, output, options);
  if (options.onto !== undefined)
    throw new UsageError(`${folder.path} contains no JSON documents to write onto ${options.onto}.`);
  return toDocuments(folder, output, options);
}
