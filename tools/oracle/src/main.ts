import { loadSuites, roots } from './all-suites';
import { runSuite } from './suite';

const suites = await loadSuites(process.argv[2]);
for (const suite of suites) {
  const root = roots[suite.corpus];
  if (root === undefined) continue;
  const { passed, lines } = await runSuite(suite, root);
  console.log(lines.join('\n'));
  if (!passed) process.exitCode = 1;
}
if (roots.outside === undefined) {
  const skipped = suites.filter(({ corpus }) => corpus === 'outside').length;
  console.log(`The outside corpus is absent, so ${skipped} suites were not run. Set FL_CORPUS to its folder.`);
}
