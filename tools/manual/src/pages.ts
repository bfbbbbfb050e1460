import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from './sandbox';

const packages = ['base', 'formats', 'apps']
  .flatMap((layer) => readdirSync(join(repository, 'packages', layer)).map((name) => join('packages', layer, name)))
  .concat(join('packages', 'toolkit'));

/** Every page that is not generated, by its path from the top of the repository. */
export const pages = [
  'README.md',
  ...packages.map((folder) => join(folder, 'README.md')),
  ...readdirSync(join(repository, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .sort()
    .map((file) => join('docs', file)),
].filter((page) => !page.startsWith(join('docs', 'reference')));

export function readPage(page: string): string {
  return readFileSync(join(repository, page), 'utf8');
}
