import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { repository } from './consumer';

/** One packed package. */
export interface Tarball {
  name: string;
  path: string;
  /** What it depends on, among ours. */
  needs: string[];
}

const folder = join(repository, 'tarballs');

export function readTarballs(): Tarball[] {
  return readdirSync(folder).map((file) => {
    const path = join(folder, file);
    const contents = createPackageFromTarballData(readFileSync(path));
    const { name, dependencies = {} } = JSON.parse(
      contents.readFile(`/node_modules/${contents.packageName}/package.json`),
    );
    return { name, path, needs: Object.keys(dependencies).filter((other) => other.startsWith('@fl/')) };
  });
}

/** The paths of some packages' tarballs and of all that they need. */
export function closureOf(names: readonly string[], tarballs: readonly Tarball[]): string[] {
  const wanted = new Set(names);
  for (const name of wanted)
    for (const need of tarballs.find((other) => other.name === name)?.needs ?? []) wanted.add(need);
  return tarballs.filter(({ name }) => wanted.has(name)).map(({ path }) => path);
}

/** What publint and "Are the types wrong?" find, the second as for a package that is only ES modules. */
export async function lint({ name, path }: Tarball): Promise<string[]> {
  const bytes = new Uint8Array(readFileSync(path));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
  const problems = messages.map((message) => `${name}: ${formatMessage(message, pkg)}`);

  const contents = createPackageFromTarballData(bytes);
  const files = contents.listFiles();
  if (!files.some((file) => file.endsWith('/README.md'))) problems.push(`${name}: it has no README.`);
  if (!pkg.exports) return problems;
  if (pkg.sideEffects !== false) problems.push(`${name}: sideEffects is not false.`);
  const analysis = await checkPackage(contents);
  if (!analysis.types) return [...problems, `${name}: it has no types.`];
  const typeProblems = (['node16-esm', 'bundler'] as const).flatMap((resolutionKind) =>
    filterProblems(analysis, { resolutionKind }),
  );
  return [...problems, ...typeProblems.map((problem) => `${name}: ${JSON.stringify(problem)}`)];
}
