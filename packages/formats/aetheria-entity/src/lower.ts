import type { Blend } from '@fl/blend';
import type { BlendReading } from '@fl/blend/authoring';
import type { Diagnostic, Document } from '@fl/core';
import { diagnose, subjectOf } from '@fl/core/format';
import type { Code } from './codes';
import { graphOf } from './entity-graph';
import { aetheriaEntity } from './format';
import type { PrefabPackage } from './lower/envelope';
import { fileNameOf } from './lower/file-names';
import { packageSchema } from './lower/package-schema';
import { jsonBytes, Packager } from './lower/packager';
import { type LowerOptions, type Payload, type TextureProblem, textureOf } from './lower/textures';
import type { Part } from './part';

export type { PrefabAsset, PrefabComponent, PrefabNode, PrefabPackage } from './lower/envelope';
export type { LowerOptions } from './lower/textures';
export { type Assembled, type AssembleOptions, assemble } from './model/assemble';

/** The result of `lower`. If `ok` is false, it has no packages and no files. */
export interface Lowered {
  ok: boolean;
  /** The document's diagnostics, followed by any problems with its textures. */
  diagnostics: readonly Diagnostic[];
  /** One per variant, each with its path in `files`. */
  packages: readonly { path: string; package: PrefabPackage }[];
  /** Everything to write, by path: the artifacts, the JSON Schema and the packages. */
  files: ReadonlyMap<string, Uint8Array>;
}

const SCHEMA_FILE = 'prefab.schema.json';

/**
 * Turns an entity into prefab packages, one for each variant. The same entity always gives the same bytes. An entity
 * with errors gives no packages.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/aetheria-entity';
 * import { lower } from '@fl/aetheria-entity/lower';
 *
 * const { packages } = await lower(parse(readFileSync('test-corpus/aetheria/skiff.blend')));
 * console.log(packages.map(({ path }) => path).join(', ')); // → raider.prefab.json, tug.prefab.json
 * ```
 */
export async function lower(document: Document<Blend>, { folder }: LowerOptions = {}): Promise<Lowered> {
  if (document.format !== aetheriaEntity)
    throw new TypeError('lower needs a document from parse() of @fl/aetheria-entity.');
  const refusal = (diagnostics: readonly Diagnostic[]): Lowered => ({
    ok: false,
    diagnostics,
    packages: [],
    files: new Map(),
  });
  const { diagnostics } = document;
  const { value, reading } = subjectOf<Blend, BlendReading>(document);
  if (!document.ok || !reading) return refusal(diagnostics);

  const graph = graphOf(value);
  const textures = new Map<Part<'image'>, Payload>();
  const problems = new Map<Part<'image'>, TextureProblem>();
  for (const image of graph.images) {
    const texture = await textureOf(document, image, folder);
    if ('bytes' in texture) textures.set(image, texture);
    else problems.set(image, texture);
  }
  if (problems.size > 0) {
    const missing = diagnose<Blend, Code>(document, (report) => {
      for (const [{ path, title }, { code, reason, hint }] of problems)
        report.error(code, path, `${title} ${reason}`, { hint });
    });
    return refusal([...diagnostics, ...missing]);
  }

  const packager = new Packager(graph, reading.geometries, textures);
  const packages = [];
  for (const selection of graph.selections) {
    packages.push({
      path: fileNameOf(selection.variant?.get('variant.variant_id')),
      package: await packager.package(selection),
    });
  }
  const files = new Map(packager.artifacts).set(SCHEMA_FILE, jsonBytes(packageSchema()));
  for (const { path, package: prefab } of packages) files.set(path, jsonBytes(prefab));
  return { ok: true, diagnostics, packages, files };
}
