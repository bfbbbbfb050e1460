import { equal, type FileTree, valueAt } from '@fl/core';
import { sha256 } from '@fl/core/hash';
import { aetheriaPrefab } from '../prefab/format';
import { isPackagePath } from '../prefab/game';
import type { PrefabPackage } from './envelope';
import { fileNameOf } from './file-names';
import { jsonBytes } from './packager';

/** What earlier runs left in an output folder. */
export interface Leftovers {
  /** The files that an earlier run wrote, that are unchanged, and that nothing needs any more: their bytes, by path. */
  unused: Map<string, Uint8Array>;
  /** Packages of this entity and artifacts that nothing needs, but that were edited, or that no run is known to have written. */
  doubtful: string[];
  /**
   * A hidden file that lists the artifacts which no package in the folder names any more, so that a later run still knows
   * them. `after` is what it must hold if the unused files stay; `undefined` is no file.
   */
  record: { path: string; before: Uint8Array | undefined; after: Uint8Array | undefined };
}

/** The part of `Lowered` that this needs. */
interface Output {
  packages: readonly { package: PrefabPackage }[];
  files: ReadonlyMap<string, Uint8Array>;
}

const RECORD = '.fl-unused';
const ARTIFACT = /^artifacts\/([0-9a-f]{64})\.\w+$/;

/** By text, so that even a damaged package keeps its artifacts. */
function hashesIn(bytes: Uint8Array | undefined): string[] {
  return new TextDecoder().decode(bytes).match(/[0-9a-f]{64}/g) ?? [];
}

/** Whether a package is just as a run wrote it, under the name that the run gave it. */
function isUntouched(path: string, bytes: Uint8Array): boolean {
  const { diagnostics, value } = aetheriaPrefab.parse(bytes, { path });
  if (diagnostics.length > 0 || !equal(jsonBytes(value), bytes)) return false;
  const { SourceTool, Metadata } = value as PrefabPackage;
  return SourceTool === 'fl' && fileNameOf(Metadata.variant_id) === path;
}

/** The `asset_id` of the entity that a package belongs to, if that can be read. */
export function assetIdIn(bytes: Uint8Array): unknown {
  return valueAt(aetheriaPrefab.parse(bytes).value, ['Metadata', 'asset_id']);
}

/**
 * Finds what earlier runs wrote into a folder and this one does not. Entities may share a folder, so the packages of
 * another are never among them, nor are the artifacts that those need.
 */
export async function findLeftovers({ packages, files }: Output, folder: FileTree): Promise<Leftovers> {
  const assetId = packages[0]?.package.Metadata.asset_id;
  const paths = await folder.list();
  const before = await folder.read(RECORD).catch(() => undefined);
  const unused = new Map<string, Uint8Array>();
  const doubtful: string[] = [];
  const written = new Set(hashesIn(before));
  const needed = new Set<string>();

  for (const path of paths.filter(isPackagePath)) {
    const bytes = await folder.read(path);
    const isOwn = assetId !== undefined && assetIdIn(bytes) === assetId;
    const isReplaced = files.has(path);
    const isUnused = isOwn && !isReplaced && isUntouched(path, bytes);
    if (isUnused) unused.set(path, bytes);
    else if (isOwn && !isReplaced) doubtful.push(path);
    for (const hash of hashesIn(bytes)) (isReplaced || isUnused ? written : needed).add(hash);
  }

  const artifacts: string[] = [];
  for (const path of paths) {
    const hash = ARTIFACT.exec(path)?.[1];
    if (hash === undefined || files.has(path) || needed.has(hash)) continue;
    const bytes = written.has(hash) ? await folder.read(path) : undefined;
    if (bytes && sha256(bytes) === hash) {
      unused.set(path, bytes);
      artifacts.push(path);
    } else doubtful.push(path);
  }
  const after = artifacts.length > 0 ? jsonBytes({ fl: 1, artifacts }) : undefined;
  return { unused, doubtful, record: { path: RECORD, before, after } };
}
