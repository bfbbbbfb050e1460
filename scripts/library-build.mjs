// How a library's JavaScript is built. tsup.config.ts uses this, and so does the test of bundle sizes.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';

/**
 * The entry points of the package in a folder, by the name of their output: those of its `exports` map, and each module
 * of `src/dependencies`. Such a module imports a library that cannot be shaken, so it needs a file of its own.
 * @param {string} folder
 * @returns {Record<string, string>}
 */
export function entryPoints(folder) {
  /** @type {import('./packages.mjs').Manifest} */
  const { exports = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const targets = Object.values(exports).filter((target) => typeof target !== 'string');
  const dependencies = join(folder, 'src/dependencies');
  const wrappers = existsSync(dependencies) ? readdirSync(dependencies) : [];
  return Object.fromEntries([
    ...targets.map((target) => [target.default.slice('./dist/'.length, -'.js'.length), target['@fl/source']]),
    ...wrappers.map((name) => [`dependencies/${basename(name, '.ts')}`, `./src/dependencies/${name}`]),
  ]);
}

const OPEN = '/* @__PURE__ */ (() => (';
const CLOSE = '))()';

/**
 * Whether a bundler must assume that working this out has an effect. Even reading a property may run a getter.
 * @param {ts.Node} node
 * @returns {boolean}
 */
function mayRunCode(node) {
  if (ts.isFunctionLike(node) || ts.isTypeNode(node)) return false;
  const isOperation =
    ts.isCallLikeExpression(node) ||
    ts.isPropertyAccessExpression(node) ||
    ts.isElementAccessExpression(node) ||
    ts.isSpreadElement(node) ||
    ts.isSpreadAssignment(node) ||
    ts.isTemplateExpression(node) ||
    ts.isComputedPropertyName(node) ||
    ts.isBinaryExpression(node) ||
    (ts.isPrefixUnaryExpression(node) && !ts.isNumericLiteral(node.operand));
  return isOperation || Boolean(ts.forEachChild(node, mayRunCode));
}

/** @param {ts.ClassDeclaration} declaration */
function runsWhenDeclared({ members, heritageClauses }) {
  const parent = heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]?.expression;
  if (parent && mayRunCode(parent)) return true;
  return members.some((member) => {
    const isStatic = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static;
    const isStaticField = isStatic && ts.isPropertyDeclaration(member);
    return isStaticField || ts.isClassStaticBlockDeclaration(member) || (member.name && mayRunCode(member.name));
  });
}

/** @typedef {[offset: number, text: string]} Insertion */

/**
 * @param {ts.BindingName} pattern
 * @returns {string[]}
 */
function namesIn(pattern) {
  if (ts.isIdentifier(pattern)) return [pattern.text];
  return pattern.elements.flatMap((element) => (ts.isBindingElement(element) ? namesIn(element.name) : []));
}

/**
 * @param {ts.Expression | undefined} value
 * @param {ts.SourceFile} file
 * @returns {Insertion[]}
 */
function markValue(value, file) {
  if (!value || !mayRunCode(value)) return [];
  return [
    [value.getStart(file), OPEN],
    [value.end, CLOSE],
  ];
}

/**
 * Destructuring is never dropped, so it moves into a function, and each name is read from what that gives.
 * @param {ts.VariableDeclaration} declaration
 * @param {ts.SourceFile} file
 * @returns {Insertion[]}
 */
function markPattern(declaration, file) {
  const names = namesIn(declaration.name);
  const holder = `${names[0]}$holder`;
  const reads = names.map((name) => `${name} = ${OPEN}${holder}.${name}${CLOSE}`);
  return [
    [declaration.getStart(file), `${holder} = /* @__PURE__ */ (() => { const `],
    [declaration.end, `; return { ${names.join(', ')} }; })(), ${reads.join(', ')}`],
  ];
}

/**
 * What to insert, and where, to mark one statement of a module as pure.
 * @param {ts.Statement} statement
 * @param {ts.SourceFile} file
 * @returns {Insertion[]}
 */
function marksFor(statement, file) {
  if (ts.isClassDeclaration(statement) && statement.name && runsWhenDeclared(statement)) {
    const keyword = statement.getChildren(file).find(({ kind }) => kind === ts.SyntaxKind.ClassKeyword) ?? statement;
    return [
      [keyword.getStart(file), `const ${statement.name.text} = ${OPEN}`],
      [statement.end, `${CLOSE};`],
    ];
  }
  if (ts.isExportAssignment(statement)) return markValue(statement.expression, file);
  if (!ts.isVariableStatement(statement)) return [];
  const isExported = statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
  return statement.declarationList.declarations.flatMap((declaration) => {
    if (ts.isIdentifier(declaration.name) || isExported) return markValue(declaration.initializer, file);
    return markPattern(declaration, file);
  });
}

/**
 * A module with its constants and classes marked as pure. No line moves, so source maps stay usable.
 * @param {string} source
 */
export function markPure(source) {
  const file = ts.createSourceFile('module.ts', source, ts.ScriptTarget.Latest);
  let marked = '';
  let done = 0;
  for (const [offset, text] of file.statements.flatMap((statement) => marksFor(statement, file))) {
    marked += source.slice(done, offset) + text;
    done = offset;
  }
  return marked + source.slice(done);
}

/**
 * `"sideEffects": false` lets a user's bundler drop an unused file, but the build joins a package's modules into a few
 * files. This esbuild plug-in says the same of each declaration, so that an unused schema or format is dropped too.
 */
export const pureDeclarations = {
  name: 'pure-declarations',
  /** @param {{ onLoad(options: { filter: RegExp }, load: (file: { path: string }) => { contents: string, loader: 'ts' }): void }} build */
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({ contents: markPure(readFileSync(path, 'utf8')), loader: 'ts' }));
  },
};
