import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Case } from './case';

const repository = resolve(import.meta.dirname, '../../..');
const outside = resolve(process.env.FL_CORPUS ?? join(repository, '../shared/corpus'));
const corpus = existsSync(outside) ? outside : undefined;
const folder = join(import.meta.dirname, 'cases');
const filter = process.argv[2]?.toLowerCase() ?? '';
const isModule = readdirSync(folder).includes(`${filter}.ts`);

/** The argument names a module of `cases/`, or else is part of a case's name. */
function isWanted(module: string, name: string): boolean {
  return isModule ? module === `${filter}.ts` : name.toLowerCase().includes(filter);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
if (!corpus)
  console.log('The outside corpus is absent, so only generated input is measured. Set FL_CORPUS to its folder.');
console.log('\n| work | measured | target | met |\n|---|---|---|---|');
for (const module of readdirSync(folder).filter((file) => /^[\w-]+\.ts$/.test(file))) {
  const { cases = [] }: { cases?: Case[] } = await import(pathToFileURL(join(folder, module)).href);
  for (const { run } of cases.filter((found) => isWanted(module, found.name))) {
    const scratch = mkdtempSync(join(tmpdir(), 'fl-bench-'));
    try {
      const rows = await run({
        corpus,
        scratch,
        samples: join(repository, 'test-corpus'),
        command: join(repository, 'packages/apps/cli/dist/fl.js'),
      });
      for (const { work, measured, target = '', met } of rows)
        console.log(`| ${work} | ${measured} | ${target} | ${met === undefined ? '' : met ? 'yes' : 'no'} |`);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
}
