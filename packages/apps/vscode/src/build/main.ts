// `npm run vsix`
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildVsix } from './vsix';

const file = fileURLToPath(new URL('../../dist/fl.vsix', import.meta.url));
const bytes = await buildVsix();
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, bytes);
console.log(`Wrote ${file} (${Math.round(bytes.length / 1000)} kB). In VS Code, run "Extensions: Install from VSIX".`);
