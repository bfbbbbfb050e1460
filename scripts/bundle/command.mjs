// Builds the `fl` command into packages/apps/cli/dist.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { command } from '../workspace.mjs';
import { bundleInChunks } from './program.mjs';

const { script, chunks } = await bundleInChunks();

const folder = dirname(command);
rmSync(folder, { recursive: true, force: true });
mkdirSync(join(folder, 'chunks'), { recursive: true });
for (const [name, text] of chunks) writeFileSync(join(folder, 'chunks', name), text);
// Node starts sooner when it need not set up its loader of ES modules.
writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n');
writeFileSync(command, `#!/usr/bin/env node\n${script}`, { mode: 0o755 });
