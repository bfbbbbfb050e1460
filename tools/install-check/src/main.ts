import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { repository, withConsumer } from './consumer';
import { useCommand, useEverything } from './everything';
import { useGrammarCompiler } from './grammar-compiler';
import { useNewAndBuild } from './new-and-build';
import { useOnePackage } from './one-package';
import { useExamplePlugin } from './plugin';
import { closureOf, lint, readTarballs } from './tarballs';

const tarballs = readTarballs();
const checks: Record<string, () => Promise<void>> = {
  async 'publint and attw'() {
    const faults: string[] = [];
    for (const tarball of tarballs) faults.push(...(await lint(tarball)));
    assert.deepEqual(faults, []);
  },
  'one package': () => withConsumer((consumer) => useOnePackage(consumer, tarballs)),
  'grammar compiler': () => withConsumer((consumer) => useGrammarCompiler(consumer, tarballs)),
  'all packages': () => withConsumer((consumer) => useEverything(consumer, tarballs)),
  'new and build': () =>
    withConsumer((consumer) => {
      consumer.install(...closureOf(['@fl/cli'], tarballs));
      useNewAndBuild(consumer);
    }),
  'example plug-in': () => withConsumer((consumer) => useExamplePlugin(consumer, tarballs)),
  // npm clones the last commit, so this one does not see uncommitted work.
  'git URL': () =>
    withConsumer((consumer) => {
      consumer.install(`git+${pathToFileURL(repository).href}`);
      useCommand(consumer);
    }),
};

for (const [name, check] of Object.entries(checks).filter(([name]) => name.includes(process.argv[2] ?? ''))) {
  try {
    await check();
    console.log(`${name}: passed`);
  } catch (error) {
    console.log(`${name}: FAILED\n${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
