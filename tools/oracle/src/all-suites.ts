import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { filesBelow, type Suite } from './suite';

const repository = resolve(import.meta.dirname, '../../..');
const outside = resolve(process.env.FL_CORPUS ?? join(repository, '../shared/corpus'));

/** Where each corpus is; `undefined` for one that is absent. */
export const roots = { samples: join(repository, 'test-corpus'), outside: existsSync(outside) ? outside : undefined };

/** The suites of the modules in `suites/` whose name contains `filter`. */
export async function loadSuites(filter = ''): Promise<Suite[]> {
  const folder = join(import.meta.dirname, 'suites');
  const names = filesBelow(folder, /^[\w-]+\.ts$/).filter((name) => name.includes(filter));
  const modules: { suites?: Suite[] }[] = await Promise.all(
    names.map((name) => import(pathToFileURL(join(folder, name)).href)),
  );
  return modules.flatMap(({ suites = [] }) => suites);
}
