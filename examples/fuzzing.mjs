// Fuzzes a tool that is built on fl, with generated weapons and with random changes to your own files.
// Usage: node fuzzing.mjs weapons/dart.toml weapons/cannon.toml
import { readFileSync } from 'node:fs';
import { fuzz } from '@fl/testing';
import { resolve, weaponDef } from '@fl/weapon-def';
import * as arbitraries from '@fl/weapon-def/arbitraries';

const report = fuzz(weaponDef, {
  seed: 1,
  runs: 200,
  corpus: process.argv.slice(2).map((path) => ({ path, bytes: readFileSync(path) })),
  arbitraries,
  // Your own tool goes here. This one assumes that every valid weapon has a weight.
  check(document) {
    if (document.ok && !(resolve(document).load.weight_kg >= 0)) throw new Error('a valid weapon has no weight');
  },
});

console.log(`${report.inputs} inputs, ${report.edits} edits, ${report.failures.length} failures.`);
for (const { message, bytes, steps } of report.failures) {
  console.error(message, weaponDef.parse(bytes).text, JSON.stringify(steps));
  process.exitCode = 1;
}
