import type { Blend } from '@fl/blend';
import type { BlendReading } from '@fl/blend/authoring';
import type { Diagnostic, Document } from '@fl/core';
import { diagnose, subjectOf } from '@fl/core/format';
import type { Code } from './codes';
import { aetheriaEntity } from './format';
import type { PrefabPackage } from './lower/envelope';
import { fileNameOf } from './lower/file-names';
import { packageSchema } from './lower/package-schema';
import { jsonBytes, Packager } from './lower/packager';
import { type Lack, type LowerOptions, type Payload, textureOf } from './lower/textures';
import type { Part } from './part';
import { surveyOf } from './survey';

export type { PrefabAsset, PrefabComponent, PrefabNode, PrefabPackage } from './lower/envelope';
export type { LowerOptions } from './lower/textures';
export { type Assembled, type AssembleOptions, assemble } from './model/assemble';

/** The result of `lower`. Unless it is `ok`, it has no packages and no files. */
export interface Lowered {
  ok: boolean;
  /** The document's own, then whatever is wrong with its textures. */
  diagnostics: readonly Diagnostic[];
  /** One per variant, each with its path in `files`. */
  packages: readonly { path: string; package: PrefabPackage }[];
  /** Everything to write, by path: the artifacts, the JSON Schema and the packages. */
  files: ReadonlyMap<string, Uint8Array>;
}

const SCHEMA_FILE = 'prefab.schema.json';

/** Turns an entity into prefab packages. The same entity gives the same bytes, and one with errors gives none. */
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

  const survey = surveyOf(value);
  const textures = new Map<Part<'image'>, Payload>();
  const lacks = new Map<Part<'image'>, Lack>();
  for (const image of survey.images) {
    const texture = await textureOf(document, image, folder);
    if ('bytes' in texture) textures.set(image, texture);
    else lacks.set(image, texture);
  }
  if (lacks.size > 0) {
    const missing = diagnose<Blend, Code>(document, (report) => {
      for (const [{ path, title }, { code, reason, hint }] of lacks)
        report.error(code, path, `${title} ${reason}`, { hint });
    });
    return refusal([...diagnostics, ...missing]);
  }

  const packager = new Packager(survey, reading.geometries, textures);
  const packages = [];
  for (const selection of survey.selections) {
    packages.push({
      path: fileNameOf(selection.variant?.get('variant.variant_id')),
      package: await packager.package(selection),
    });
  }
  const files = new Map(packager.artifacts).set(SCHEMA_FILE, jsonBytes(packageSchema()));
  for (const { path, package: prefab } of packages) files.set(path, jsonBytes(prefab));
  return { ok: true, diagnostics, packages, files };
}
