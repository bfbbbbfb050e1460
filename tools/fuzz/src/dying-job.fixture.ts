import { writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';

// A job that dies on its seventh input, as one that runs out of memory does.
writeFileSync(JSON.parse(process.argv[2]).lastInput, serialize({ bytes: Uint8Array.of(0x61), run: 7 }));
console.error('FATAL ERROR: out of memory');
process.exit(134);
