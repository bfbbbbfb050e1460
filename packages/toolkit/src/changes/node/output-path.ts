import type { FileWrite } from '@fl/core/node';
import { hasArchiveName } from '../../archive/archives';
import { UsageError } from '../../errors';
import { extensionOf, formatsFor } from '../../registry';
import type { OpenOptions } from '../../workspace/node/options';
import { descend, prefixOf, slashed } from '../../workspace/node/source';

/** File extensions that users may ask for, besides those that fl reads. A name such as `mod-1.2` may be a folder. */
const OTHER_FILES = new Set(
  `.json .jsonl .xml .ini .md .html .pdf .tsv .xls .xlsx .ods .obj .mtl .fbx .stl .dae .ply .3ds .3do .dxf .usd .usdz
  .svg .jpg .jpeg .gif .bmp .tga .dds .tif .tiff .webp .wav .mp3 .wad .map .bsp .pak .pk3 .7z .rar .tar .tgz`.split(
    /\s+/,
  ),
);

async function namesFile(name: string, options: OpenOptions): Promise<boolean> {
  if (name.lastIndexOf('.') <= 0) return false;
  return OTHER_FILES.has(extensionOf(name)) || (await formatsFor([name], options)).length > 0;
}

/**
 * Refuses writes that would create a folder with the name of a file or an archive. It is allowed if `output` ends in a
 * slash, or if the name is also a folder in the input's path.
 */
export async function refuseMisnamedFolders(
  { input, output, writes }: { input: string; output: string; writes: readonly FileWrite[] },
  options: OpenOptions,
): Promise<void> {
  if (output === '-') return;
  const { rest: missing } = await descend(output, options);
  const mirrored = slashed(input).split('/').slice(0, -1);
  for (const name of missing.slice(0, -1)) {
    if (!hasArchiveName(name, options) || mirrored.includes(name)) continue;
    throw new UsageError(
      `${output} is inside the archive ${name}, which does not exist. Write to a folder, then make the archive with fl pack.`,
    );
  }

  const name = missing.at(-1);
  const isFolder = writes.some(({ path }) => path.startsWith(prefixOf(slashed(output))));
  if (name === undefined || !isFolder || /[\\/]$/.test(output) || !(await namesFile(name, options))) return;
  const remedy = hasArchiveName(name, options)
    ? 'Write to a folder and make the archive with fl pack'
    : `fl cannot write a ${extensionOf(name)} file from this input. Name a folder`;
  throw new UsageError(
    `${output} looks like a file name, but the output would be a folder. ${remedy}, or end the name with / to use it as a folder.`,
  );
}
