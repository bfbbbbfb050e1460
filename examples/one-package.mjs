// Uses one format package to make a weapon 10% lighter, and prints the weight that the game will see.
// Usage: node one-package.mjs weapons/dart.toml lighter.toml
import { readFileSync, writeFileSync } from 'node:fs';
import { formatDiagnostic } from '@fl/core';
import { parse, resolve } from '@fl/weapon-def';

const [path, output] = process.argv.slice(2);
const doc = parse(readFileSync(path), { path });
for (const diagnostic of doc.diagnostics) console.error(formatDiagnostic(diagnostic, { text: doc.text }));
if (!doc.ok) process.exit(1);

const lighter = doc.edit(({ load }) => {
  load.weight_lb = Math.round(load.weight_lb * 0.9);
});
writeFileSync(output, lighter.bytes());
console.log(`${doc.value.weapon.name} now weighs ${resolve(lighter).load.weight_kg.toFixed(1)} kg.`);
