import { FileError, type FileTree } from '@fl/core';
import { decode } from '@fl/core/format';
import { fileErrorOnly } from '../workspace/settings';
import type { MountedProject } from '../workspace/workspace';

/** Files that fl does not parse, but a game or a build script may read. Prose is left out, like comments. */
const OTHER_TEXT = /\.(txt|csv|json|xml|ini|cfg|def|effect|lua|py|js|sh|bat|ps1|toml|ya?ml)$/i;

/** Reads a file of a project or of its bases; `undefined` when none of them has it. */
export async function readFrom(
  { project, tree, bases }: MountedProject,
  path: string,
): Promise<Uint8Array | undefined> {
  const known = project.view.bytes(path);
  if (known) return known;
  const layers: FileTree[] = project.view.layerOf(path) === 0 ? [tree] : bases.map((base) => base.tree);
  for (const layer of layers) {
    const bytes = await layer.read(path).catch(fileErrorOnly);
    if (!(bytes instanceof FileError)) return bytes;
  }
  return undefined;
}

/** The text of a project's unrecognised files, in which to look for mentions. */
export async function otherTextsOf(mounted: MountedProject): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const path of mounted.project.unrecognised) {
    const bytes = OTHER_TEXT.test(path) && !/licen[cs]e/i.test(path) ? await readFrom(mounted, path) : undefined;
    if (bytes && !bytes.includes(0)) texts.set(path, decode(bytes, 'utf-8'));
  }
  return texts;
}
