import { foldCase, show, staysInside } from '@fl/core/format';
import { isWindowsName } from '@fl/core/internal';
import type { Release, ReleaseArchive, ReleaseFiles } from '@fl/core/plugin';
import { RefusalError, UsageError } from '../errors';

/** What a build is written as. `game` is the game's own kind of archive. */
export type Packaging = 'folder' | 'zip' | 'tar.gz' | 'game';

const OTHER_ARCHIVE = /\.(gob|lab|tar|gz|xz|bz2|zst|7z|rar|pak|pk3)$/;

/** The packaging that an output's name asks for. */
export function packagingOf(output: string, { archive }: Release): Packaging {
  const name = output.toLowerCase();
  if (archive && name.endsWith(archive.extension)) return 'game';
  if (name.endsWith('.zip')) return 'zip';
  if (/\.(tar\.gz|tgz)$/.test(name)) return 'tar.gz';
  if (!OTHER_ARCHIVE.test(name) && name !== '-' && name !== '') return 'folder';
  const endings = archive ? `.zip, .tar.gz or ${archive.extension}` : '.zip or .tar.gz';
  throw new UsageError(
    `This project cannot be built as ${show(output)}. Name a folder, or a file that ends in ${endings}.`,
  );
}

/** Refuses names that would not arrive as the same files on every player's system. */
export function requirePortable(paths: Iterable<string>): void {
  const taken = new Map<string, string>();
  for (const path of paths) {
    if (!staysInside(path) || !path.split('/').every(isWindowsName))
      throw new RefusalError(
        `Windows does not allow the file name ${show(path)}. Rename it, or exclude it in fl.toml.`,
      );
    const twin = taken.get(foldCase(path));
    if (twin !== undefined)
      throw new RefusalError(`${twin} and ${path} would be the same file on Windows. Rename or remove one.`);
    taken.set(foldCase(path), path);
  }
}

function partition(files: ReleaseFiles, archive: ReleaseArchive) {
  const inside = new Map<string, Uint8Array>();
  const beside = new Map<string, Uint8Array>();
  for (const [path, bytes] of files) {
    const place = (archive.holds?.(path) ?? true) ? inside : beside;
    place.set(path, bytes);
  }
  return { inside, beside };
}

/** The files as players unpack them. */
async function unpacked(files: ReleaseFiles, { archive }: Release): Promise<ReleaseFiles> {
  if (!archive?.nameFor) return files;
  const { inside, beside } = partition(files, archive);
  const name = archive.nameFor(inside);
  requirePortable([...beside.keys(), name]);
  const { createArchive } = await import('@fl/archive');
  return beside.set(name, createArchive(archive.kind, inside));
}

/** The bytes of an archive, or the files of a folder with the prefix for their paths. */
export type Package = { bytes: Uint8Array; noRoom?: string[] } | { top: string; files: ReleaseFiles };

/** Arranges a release as its game expects, and packs it. */
export async function packageRelease(files: ReleaseFiles, release: Release, packaging: Packaging): Promise<Package> {
  const { createArchive, createTar } = await import('@fl/archive');
  if (packaging === 'game' && release.archive) {
    const { inside, beside } = partition(files, release.archive);
    return { bytes: createArchive(release.archive.kind, inside), noRoom: [...beside.keys()] };
  }
  const name = release.topFolder?.(files);
  if (name !== undefined && (name.includes('/') || !isWindowsName(name)))
    throw new RefusalError(`The project's id ${show(name)} is not a valid folder name. Change the id.`);
  const top = name === undefined ? '' : `${name}/`;
  const laidOut = await unpacked(files, release);
  if (packaging === 'folder') return { top, files: laidOut };

  const entries = new Map([...laidOut].map(([path, bytes]) => [top + path, bytes]));
  if (packaging === 'zip') return { bytes: createArchive('zip', entries) };
  const { gzip } = await import('@fl/archive/compression');
  return { bytes: gzip(createTar(entries)) };
}
