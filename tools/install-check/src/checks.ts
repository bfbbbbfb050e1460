import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { repository, withConsumer } from './consumer';
import { useCommand, useEverything } from './everything';
import { useGrammarCompiler } from './grammar-compiler';
import { useNewAndBuild } from './new-and-build';
import { useOnePackage } from './one-package';
import { useExamplePlugin } from './plugin';
import { closureOf, lint, readTarballs } from './tarballs';

/** Each check throws when it fails. The slowest come first, so that none is left to run alone at the end. */
export const checks: Record<string, () => Promise<void>> = {
  async 'publint and attw'() {
    const problems: string[] = [];
    for (const tarball of readTarballs()) problems.push(...(await lint(tarball)));
    assert.deepEqual(problems, []);
  },
  // npm clones the last commit, so this one does not see uncommitted work.
  'git URL': () =>
    withConsumer((consumer) => {
      consumer.install(`git+${pathToFileURL(repository).href}`);
      useCommand(consumer);
    }),
  'all packages': () => withConsumer((consumer) => useEverything(consumer, readTarballs())),
  'example plug-in': () => withConsumer((consumer) => useExamplePlugin(consumer, readTarballs())),
  'new and build': () =>
    withConsumer((consumer) => {
      consumer.install(...closureOf(['@fl/cli'], readTarballs()));
      useNewAndBuild(consumer);
    }),
  'one package': () => withConsumer((consumer) => useOnePackage(consumer, readTarballs())),
  'grammar compiler': () => withConsumer((consumer) => useGrammarCompiler(consumer, readTarballs())),
};
