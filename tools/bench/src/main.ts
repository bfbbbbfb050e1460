// Usage: [WORD] [--slow] [--write]. See docs/performance.md.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { Case, Row, Table } from './case';
import { markdownTable, withFigures } from './page';

/** Each changes what starting Node costs. The first makes every process read certificates, which flatters ratios. */
const DISTORTING = ['NODE_EXTRA_CA_CERTS', 'NODE_OPTIONS', 'NODE_COMPILE_CACHE', 'NODE_V8_COVERAGE'];
const MOST_SECONDS = 240;
const HEADINGS: Record<Table, string> = { commands: 'Commands', library: 'The library', slow: 'Slow comparisons' };

const repository = resolve(import.meta.dirname, '../../..');
const page = join(repository, 'docs/performance.md');
const outside = resolve(process.env.FL_CORPUS ?? join(repository, '../shared/corpus'));
const corpus = existsSync(outside) ? outside : undefined;

function refuse(reason: string): never {
  console.error(`${reason}\nUsage: npm run bench -- [WORD] [--slow] [--write]`);
  process.exit(2);
}

function readArguments() {
  try {
    const options = { slow: { type: 'boolean' }, write: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return { ...values, word: positionals.join(' ').toLowerCase() };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

/** `word` names a module of `cases/`, or else is part of a case's name. */
async function findCases(word: string): Promise<Case[]> {
  const folder = join(import.meta.dirname, 'cases');
  const modules = readdirSync(folder).filter((file) => /^[\w-]+\.ts$/.test(file));
  const named = modules.find((module) => module === `${word}.ts`);
  const found: Case[] = [];
  for (const module of named ? [named] : modules) {
    const { cases }: { cases: Case[] } = await import(pathToFileURL(join(folder, module)).href);
    found.push(...cases.filter(({ name }) => named || name.toLowerCase().includes(word)));
  }
  return found;
}

/** The processes that a case starts inherit this one's variables, and so leave the user's cache and journal alone. */
async function runCase({ name, run }: Case): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'fl-bench-'));
  const scratch = join(folder, 'scratch');
  const cache = join(folder, 'cache');
  mkdirSync(scratch);
  process.env.XDG_CACHE_HOME = cache;
  process.env.XDG_STATE_HOME = join(folder, 'state');
  const start = performance.now();
  try {
    return await run({
      corpus,
      scratch,
      samples: join(repository, 'test-corpus'),
      fl: (...args) => [process.execPath, join(repository, 'packages/apps/cli/dist/fl.js'), ...args],
      clearCache: () => rmSync(cache, { recursive: true, force: true }),
    });
  } catch (error) {
    // One broken case should not cost the minutes that the others took.
    console.error(error);
    process.exitCode = 1;
    return [{ work: name, measured: 'the measurement failed', met: false }];
  } finally {
    rmSync(folder, { recursive: true, force: true });
    console.error(`${name}: ${((performance.now() - start) / 1000).toFixed(0)} s`);
  }
}

const { word, slow, write } = readArguments();
if (write && (word || slow)) refuse('--write records the whole default run, so it takes no other argument.');
if (write && !corpus) refuse('--write needs the outside corpus. Set FL_CORPUS to its folder.');
const chosen = (await findCases(word)).filter(({ table }) => (table === 'slow') === Boolean(slow));
if (chosen.length === 0) refuse(`No case matches "${word}" ${slow ? 'with' : 'without'} --slow.`);
if (!corpus) console.error('The outside corpus is absent, so real files are left out. Set FL_CORPUS to its folder.');
for (const name of DISTORTING) delete process.env[name];

const sections: string[] = [];
for (const [table, heading] of Object.entries(HEADINGS)) {
  const rows: Row[] = [];
  for (const one of chosen.filter((found) => found.table === table)) rows.push(...(await runCase(one)));
  if (rows.length > 0) sections.push(`### ${heading}`, markdownTable(rows));
}
const machine = `Node ${process.versions.node} on ${process.platform}, with ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
const seconds = process.uptime();
const outcome = seconds <= MOST_SECONDS ? 'meets' : 'misses';
const verdict = word || slow ? '' : `, which ${outcome} its target of ${MOST_SECONDS} s`;
const figures = [`${machine}. The run took ${seconds.toFixed(0)} s${verdict}.`, ...sections].join('\n\n');
console.log(figures);
if (write && !process.exitCode) writeFileSync(page, withFigures(readFileSync(page, 'utf8'), figures));
else if (write) console.error('The page was not written, because a measurement failed.');
