import type { Archive } from '@fl/archive';
import type { ParseOptions } from '@fl/core';
import { packages } from '../packages';
import { extensionOf } from '../registry';

/** Whether a file is named as archives are. */
export function hasArchiveName(path: string): boolean {
  return packages.some(({ name, extensions }) => name === 'archive' && extensions.includes(extensionOf(path)));
}

/** Opens a file as an archive, if it is one by both name and content. */
export async function asArchive(
  path: string,
  bytes: Uint8Array,
  { limits }: ParseOptions = {},
): Promise<Archive | undefined> {
  if (!hasArchiveName(path)) return undefined;
  const { isArchive, openArchive } = await import('@fl/archive');
  return isArchive(bytes) ? openArchive(bytes, { path, limits }) : undefined;
}
