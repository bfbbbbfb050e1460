import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { entryPoints, pureDeclarations } from '../../../scripts/library-build.mjs';
import { packages } from '../../../scripts/packages.mjs';
import { repository } from './consumer';

/** Builds every library's JavaScript into the `node_modules` of a folder. Gives the path of each entry point's file. */
export async function buildLibraries(root: string): Promise<string[]> {
  const files: string[] = [];
  for (const { folder, manifest } of packages()) {
    if (!manifest.exports || manifest.private) continue;
    const source = join(repository, folder);
    const home = join(root, 'node_modules', manifest.name);
    const entries = entryPoints(source);
    await build({
      absWorkingDir: source,
      entryPoints: entries,
      outdir: join(home, 'dist'),
      bundle: true,
      splitting: true,
      format: 'esm',
      target: 'es2023',
      platform: 'neutral',
      packages: 'external',
      plugins: [pureDeclarations],
    });
    writeFileSync(join(home, 'package.json'), readFileSync(join(source, 'package.json')));
    for (const name of Object.keys(manifest.dependencies ?? {}).filter((other) => !other.startsWith('@fl/'))) {
      mkdirSync(join(home, 'node_modules', name, '..'), { recursive: true });
      symlinkSync(join(source, 'node_modules', name), join(home, 'node_modules', name), 'junction');
    }
    files.push(...Object.keys(entries).map((name) => join(home, 'dist', `${name}.js`)));
  }
  return files;
}
