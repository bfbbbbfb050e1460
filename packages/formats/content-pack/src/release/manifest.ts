import type { Diagnostic } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import type { ReleaseFiles } from '@fl/core/plugin';
import { manifest } from '@fl/pack-config';
import { MANIFEST, topFolder } from '../pack/layout';

/** The game loads no TOML file over 1 MiB. The rest is for the manifest's other lines. */
const ROOM_FOR_HASHES = 900 * 1024;
/** The digits, the quotes, the equals sign and the end of the line. */
const BYTES_BESIDE_PATH = 73;

export function idOf(files: ReleaseFiles): string | undefined {
  return subjectOf(manifest.parse(files.get(MANIFEST) ?? '')).value.mod?.id;
}

/** As many of the paths as a manifest has room for. Terrain, which has files by the thousand, goes last. */
function pathsThatFit(paths: readonly string[]): string[] {
  const isTerrain = (path: string): number => Number(topFolder(path) === 'terrain');
  const encoder = new TextEncoder();
  // The equals signs are lined up, so each line is as long as the longest.
  const longest = paths.reduce((most, path) => Math.max(most, encoder.encode(path).length), 0);
  const fitting = Math.floor(ROOM_FOR_HASHES / (longest + BYTES_BESIDE_PATH));
  return paths.toSorted((a, b) => isTerrain(a) - isTerrain(b)).slice(0, fitting);
}

/** The files with a manifest whose `[files]` lists all the others. One that has errors is left for the check. */
export function withFreshHashes(files: ReleaseFiles): { files: ReleaseFiles; notes: string[] } {
  const bytes = files.get(MANIFEST);
  const document = bytes && manifest.parse(bytes, { path: MANIFEST });
  const isFatal = ({ severity, code }: Diagnostic): boolean => severity === 'error' && code !== 'manifest/bad-hash';
  if (!document || document.diagnostics.some(isFatal)) return { files, notes: [] };
  const paths = [...files.keys()].filter((path) => path !== MANIFEST).sort();
  const hashes = new Map(pathsThatFit(paths).map((path) => [path, sha256(files.get(path) as Uint8Array)]));
  const hashed = document.edit((draft) => {
    draft.files = Object.fromEntries(hashes);
  });

  const notes = Object.entries(subjectOf(document).value.files ?? {}).flatMap(([path, old]) => {
    if (!files.has(path))
      return `${MANIFEST} has a hash for ${path}, which is not part of the release, so the release omits that line.`;
    if (!hashes.has(path) || hashes.get(path) === old?.toLowerCase()) return [];
    // It may be the only sign of a file that was tampered with.
    return `${path} no longer matches its hash in ${MANIFEST}. The release has the new hash.`;
  });
  if (hashes.size < paths.length)
    notes.push(
      `The game does not load a ${MANIFEST} larger than 1 MiB, so ${paths.length - hashes.size} files have no hash in it.`,
    );
  return { files: new Map(files).set(MANIFEST, hashed.bytes()), notes };
}
