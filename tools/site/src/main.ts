import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildPlayground, serveFolder } from '../../../packages/apps/playground/src/build/build';
import { buildManual } from './build';

const repository = resolve(import.meta.dirname, '../../..');
const folder = join(repository, 'site');

try {
  const { values } = parseArgs({ options: { serve: { type: 'boolean' } } });
  console.error('Building the site…');
  rmSync(folder, { recursive: true, force: true });
  const { pages } = await buildManual(repository, folder);
  await buildPlayground(join(folder, 'playground'));
  console.log(`Wrote ${pages.length} pages and the playground to the folder site.`);
  if (values.serve) console.log(`The site is at ${(await serveFolder(folder)).address} (Ctrl+C stops it).`);
  else console.log('Copy that folder to any web server, or run `npm run site -- --serve` to look at it.');
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
