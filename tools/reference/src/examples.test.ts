import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { blocksOf, printedBy } from '../../manual/src/blocks';
import { Sandbox } from '../../manual/src/sandbox';
import { libraries } from './api/libraries';
import { examplesOf } from './examples';
import { repository } from './repository';

const examples = libraries()
  .flatMap(examplesOf)
  .map(({ place, markdown }) => ({ place, blocks: blocksOf(markdown) }));
const FAILING = "console.log('before');\nthrow new Error('Broken on purpose.');";
const scripts = [FAILING, ...examples.map(({ blocks }) => blocks[0]?.text ?? '')];

const sandbox = new Sandbox();
let outputs = [];

/** The sandbox has every other library. */
async function installLanguageServer() {
  const manifest = sandbox.write('node_modules/@fl/language-server/package.json', '{ "exports": "./index.mjs" }');
  await build({
    input: join(repository, 'packages/apps/language-server/src/index.ts'),
    platform: 'node',
    external: /^@fl\//,
    output: { file: join(dirname(manifest), 'index.mjs') },
  });
}

beforeAll(async () => {
  const files = scripts.map((script, index) => sandbox.write(`example-${index}.mjs`, script));
  const list = sandbox.write('examples.json', JSON.stringify(files));
  await installLanguageServer();
  sandbox.write('run-examples.mjs', readFileSync(join(import.meta.dirname, 'run-examples.fixture.ts'), 'utf8'));
  expect(await sandbox.run('node run-examples.mjs examples.json')).toEqual({ status: 0, output: '' });
  outputs = JSON.parse(readFileSync(list, 'utf8'));
});
afterAll(() => sandbox.remove());

it('reports an example that throws', () => {
  expect(outputs[0]).toMatch(/^before\nError: Broken on purpose/);
});

it.each(examples.map(({ place, blocks }, index) => [place, blocks, index + 1]))(
  'the example at %s prints what it says',
  (_, blocks, index) => {
    expect(blocks.map(({ language }) => language)).toEqual(['js']);
    expect(outputs[index]).toBe(printedBy(scripts[index]));
  },
);
