import { existsSync, statSync } from 'node:fs';
import type { Format } from '@fl/core';
import type { ChangeSet, FileChange } from '../changes/change-set';
import { refuseMisnamedFolders } from '../changes/node/output-path';
import { RefusalError, UsageError } from '../errors';
import { prefixOf, slashed } from '../workspace/node/source';
import { type GenerateOptions, generateFiles } from './generate';

/**
 * Plans what `fl generate` would write into a folder. Rejects with a `RefusalError` if a file exists and `force` is not
 * set.
 */
export async function planGeneration(
  format: Format,
  output: string,
  options: GenerateOptions & { force?: boolean | undefined },
): Promise<ChangeSet> {
  const folder = slashed(output);
  if (folder === '-' || folder === '' || (existsSync(folder) && !statSync(folder).isDirectory())) {
    throw new UsageError(`"${folder}" is not a folder. Name a folder for the files.`);
  }
  const expected = options.force ? undefined : 'absent';
  const files = await generateFiles(format, options);
  const writes = files.map(
    ({ path, bytes }) => ({ path: prefixOf(folder) + path, bytes, expected }) satisfies FileChange,
  );
  const taken = options.force ? undefined : writes.find(({ path }) => existsSync(path));
  if (taken) {
    throw new RefusalError(
      `${taken.path} exists. Name another folder, or replace files with --force. Nothing was written.`,
    );
  }
  await refuseMisnamedFolders({ input: '', output, writes }, options);
  return { writes };
}
