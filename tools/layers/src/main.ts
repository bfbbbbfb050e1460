import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { findViolations, LAYERS, type Package } from './check';
import { findCycles } from './cycles';

function readPackage(folder: string, layer: Package['layer']): Package {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { dependencies = {}, peerDependencies, optionalDependencies, devDependencies } = manifest;
  // An app bundles what it imports, so its development dependencies count.
  const declared = Object.keys({
    ...dependencies,
    ...peerDependencies,
    ...optionalDependencies,
    ...(layer === 'apps' && devDependencies),
  });
  const files = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.test|\.fixture)\.ts$/.test(file),
  );
  const importsOf = (file: string): string[] => {
    // The type of one of Node's modules loads nothing, and so is safe in a browser.
    const source = readFileSync(join(folder, 'src', file), 'utf8').replace(/typeof import\('node:\w+'\)/g, '');
    return ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);
  };
  const imports = new Map(files.map((file) => [file.replaceAll('\\', '/'), importsOf(file)]));
  return { name: manifest.name, layer, declared, dependencies: Object.keys(dependencies), imports };
}

const packages = LAYERS.flatMap((layer) => {
  const folder = join('packages', layer);
  return (layer === 'toolkit' ? [''] : readdirSync(folder)).map((name) => readPackage(join(folder, name), layer));
});
const violations = [...findViolations(packages), ...findCycles(packages)];
console.log(
  violations.length > 0
    ? violations.join('\n')
    : `Imports go downward, with no cycle, in all ${packages.length} packages.`,
);
if (violations.length > 0) process.exitCode = 1;
