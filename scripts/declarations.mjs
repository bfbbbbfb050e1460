// Writes every library's type declarations in one pass. A pass for each package spends most of its time reading the
// same standard library and the same @fl/core again.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';
import { packages } from './packages.mjs';
import { root } from './workspace.mjs';

const libraries = packages().filter(({ manifest }) => manifest.exports && !manifest.private);
const entries = libraries.flatMap(({ folder, manifest }) =>
  Object.values(manifest.exports ?? {})
    .filter((target) => typeof target !== 'string')
    .map((target) => ({ folder, source: target['@fl/source'], types: join(root, folder, target.types) })),
);

const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
const options = {
  ...ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options,
  noEmit: false,
  emitDeclarationOnly: true,
  // `npm run typecheck` checks the bodies of functions. A type that cannot be written down is still an error here.
  noCheck: true,
};
const program = ts.createProgram(
  entries.map(({ folder, source }) => join(root, folder, source)),
  options,
);
/** @type {string[]} */
const faults = [];

/**
 * @param {string} target
 * @param {string} importer
 */
function specifierFor(target, importer) {
  const path = relative(dirname(importer), target).replaceAll(sep, '/').replace(/\.ts$/, '.js');
  return path.startsWith('../') ? path : `./${path}`;
}

/**
 * @param {string} file
 * @param {string} text
 */
function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/**
 * Node's resolution needs `./a.js` or `./a/index.js` where the source says `./a`.
 * @param {string} specifier
 * @param {string} file the source that imports it
 * @param {string} sources the `src` folder of its package
 */
function withExtension(specifier, file, sources) {
  const target = ts.resolveModuleName(specifier, file, options, ts.sys).resolvedModule?.resolvedFileName;
  if (!target || !resolve(target).startsWith(sources)) {
    faults.push(
      `${relative(root, file)}: an inferred type needs ${specifier}, which users cannot import. Annotate it.`,
    );
    return specifier;
  }
  return specifierFor(target, file);
}

/**
 * @param {string} text a declaration file
 * @param {string} file
 * @param {string} sources
 */
function withExtensions(text, file, sources) {
  const imports = ts.preProcessFile(text).importedFiles.filter(({ fileName }) => fileName.startsWith('.'));
  let result = text;
  for (const { fileName, pos } of imports.sort((a, b) => b.pos - a.pos)) {
    const start = text.indexOf(fileName, pos);
    result = result.slice(0, start) + withExtension(fileName, file, sources) + result.slice(start + fileName.length);
  }
  return result;
}

for (const { folder } of libraries) {
  const sources = join(root, folder, 'src', sep);
  for (const source of program.getSourceFiles()) {
    const file = resolve(source.fileName);
    if (!file.startsWith(sources)) continue;
    const output = join(root, folder, 'dist/types', relative(sources, file).replace(/\.ts$/, '.d.ts'));
    const { diagnostics } = program.emit(source, (_, text) => write(output, withExtensions(text, file, sources)));
    if (diagnostics.length > 0) faults.push(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}

for (const { folder, source, types } of entries) {
  const specifier = specifierFor(join(root, folder, 'dist/types', relative('src', source)), types);
  const file = program.getSourceFile(join(root, folder, source));
  const checker = program.getTypeChecker();
  const module = file && checker.getSymbolAtLocation(file);
  const names = module && checker.tryGetMemberInModuleExports('default', module) ? ['*', '{ default }'] : ['*'];
  write(types, names.map((name) => `export ${name} from '${specifier}';\n`).join(''));
}

if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exitCode = 1;
}
