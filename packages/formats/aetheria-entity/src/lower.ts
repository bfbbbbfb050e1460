import type { Blend } from '@fl/blend';
import type { BlendReading } from '@fl/blend/authoring';
import type { Diagnostic, Document, FileTree } from '@fl/core';
import { diagnose, subjectOf } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import type { Code } from './codes';
import { aetheriaEntity } from './format';
import type { PrefabPackage } from './lower/envelope';
import { packageSchema } from './lower/package-schema';
import { jsonBytes, Packager } from './lower/packager';
import { type Lack, type Payload, textureOf } from './lower/textures';
import type { Part } from './part';
import { surveyOf } from './survey';

export type { PrefabAsset, PrefabComponent, PrefabNode, PrefabPackage } from './lower/envelope';

/** Options of `lower`. */
export interface LowerOptions {
  /** The folder of the `.blend`, for images that are not packed. */
  folder?: FileTree | undefined;
}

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
const LONGEST_STEM = 80;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A variant's id is its file name if it is safe as one everywhere. If not, a hash keeps its stand-in unique. */
function fileNameOf(variantId = 'default'): string {
  const stem = variantId
    .toLowerCase()
    .replace(/[^a-z0-9_-]+/g, '-')
    .slice(0, LONGEST_STEM);
  if (stem === variantId && !WINDOWS_DEVICE.test(stem)) return `${stem}.prefab.json`;
  return `${stem}+${sha256(new TextEncoder().encode(variantId)).slice(0, 12)}.prefab.json`;
}

/** Turns an entity into prefab packages. The same entity gives the same bytes, and one with errors gives none. */
export async function lower(document: Document<Blend>, { folder }: LowerOptions = {}): Promise<Lowered> {
  if (document.format !== aetheriaEntity)
    throw new TypeError('lower takes a document from parse of @fl/aetheria-entity.');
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
