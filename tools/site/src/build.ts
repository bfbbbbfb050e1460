import { join } from 'node:path';
import * as pagefind from 'pagefind';
import { type Contents, gatherContents } from './contents';
import { writePages } from './pages';
import { sidebarOf } from './sidebar';

async function writeSearchIndex(folder: string): Promise<void> {
  const check = ({ errors }: { errors: string[] }): void => {
    if (errors.length > 0) throw new Error(`The search index could not be built: ${errors.join(' ')}`);
  };
  try {
    const created = await pagefind.createIndex();
    check(created);
    if (!created.index) return;
    check(await created.index.addDirectory({ path: folder }));
    check(await created.index.writeFiles({ outputPath: join(folder, 'pagefind') }));
  } finally {
    await pagefind.close();
  }
}

/** Writes the manual of the repository at `root` into a folder. Its top bar links to `playground/` in that folder. */
export async function buildManual(root: string, folder: string): Promise<Contents> {
  const contents = gatherContents(root);
  await writePages(contents, sidebarOf(contents.pages), folder);
  await writeSearchIndex(folder);
  return contents;
}
