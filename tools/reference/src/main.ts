import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { referencePages } from './pages';
import { drawPictures } from './pictures';

const folder = 'docs/reference';
const pages = await referencePages();
rmSync(folder, { recursive: true, force: true });
for (const [path, text] of pages) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}
console.log(`Wrote ${pages.size} pages to ${folder}.`);

for (const name of await drawPictures()) console.log(`Drew docs/pictures/${name}.`);
