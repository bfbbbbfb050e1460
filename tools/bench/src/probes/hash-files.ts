// Usage: FOLDER. Reads and hashes every file: the least that tells whether a folder has changed.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { filesIn } from './files';

for (const path of filesIn(process.argv[2] ?? '')) createHash('sha256').update(readFileSync(path)).digest();
