import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';

const repository = resolve(import.meta.dirname, '../../..');
const SPELL = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
const printer = ts.createPrinter({ removeComments: true });

interface Library {
  name: string;
  /** The source file behind each specifier that a user can import. */
  entries: [specifier: string, file: string][];
}

function libraries(): Library[] {
  const folders = ['base', 'formats'].flatMap((layer) =>
    readdirSync(join(repository, 'packages', layer)).map((name) => join('packages', layer, name)),
  );
  return [...folders, 'packages/toolkit'].map((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join(repository, folder, 'package.json'), 'utf8'));
    const entries = Object.entries<Record<string, string>>(exports).flatMap(([subpath, target]): Library['entries'] =>
      target['@fl/source'] ? [[name + subpath.slice(1), join(repository, folder, target['@fl/source'])]] : [],
    );
    return { name, entries };
  });
}

const print = (node: ts.Node): string => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());

/** A class without its bodies and private members. */
function describeClass(checker: ts.TypeChecker, name: string, node: ts.ClassDeclaration): string {
  const members = node.members.flatMap((member) => {
    if (member.name && ts.isPrivateIdentifier(member.name)) return [];
    const label = `${ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static ? 'static ' : ''}${member.name?.getText() ?? 'constructor'}`;
    const signature =
      (ts.isMethodDeclaration(member) || ts.isConstructorDeclaration(member)) &&
      checker.getSignatureFromDeclaration(member);
    return signature
      ? `    ${label}${checker.signatureToString(signature, undefined, SPELL)};`
      : `    ${label}: ${checker.typeToString(checker.getTypeAtLocation(member), undefined, SPELL)};`;
  });
  return [
    `${['class', name, ...(node.heritageClauses ?? []).map((clause) => clause.getText())].join(' ')} {`,
    ...members,
    '}',
  ].join('\n');
}

/** The type of a constant as its author wrote it. An inferred one would spell out a whole schema, as `fields/` does. */
function describeConstant(checker: ts.TypeChecker, node: ts.VariableDeclaration): string {
  if (node.type) return print(node.type);
  const { initializer } = node;
  if (initializer && ts.isPropertyAccessExpression(initializer)) return `typeof ${initializer.getText()}`;
  if (initializer && ts.isSatisfiesExpression(initializer)) return print(initializer.type);
  return checker.typeToString(
    checker.getTypeAtLocation(node),
    undefined,
    ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope,
  );
}

function describeDeclaration(checker: ts.TypeChecker, name: string, node: ts.Declaration): string {
  if (ts.isClassDeclaration(node)) return describeClass(checker, name, node);
  if (ts.isVariableDeclaration(node)) return `const ${name}: ${describeConstant(checker, node)};`;
  const signature = ts.isFunctionDeclaration(node) && checker.getSignatureFromDeclaration(node);
  if (signature) return `function ${name}${checker.signatureToString(signature, undefined, SPELL)};`;
  if (ts.isBindingElement(node)) return `const ${name}: ${checker.typeToString(checker.getTypeAtLocation(node))};`;
  const own = ts.getNameOfDeclaration(node)?.getText() ?? name;
  return print(node)
    .replace(/^export /, '')
    .replace(own, name);
}

function describeEntry(program: ts.Program, file: string): string {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  return (module ? checker.getExportsOfModule(module) : [])
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');
      const declarations = (symbol.declarations ?? []).map((node) => describeDeclaration(checker, exported.name, node));
      return [...(comment ? [`/** ${comment} */`] : []), ...declarations].join('\n');
    })
    .join('\n\n');
}

/** Everything that each library exports, as a page by the library's name. */
export function apiPages(): Map<string, string> {
  const all = libraries();
  const settings = join(repository, 'tsconfig.base.json');
  const { options } = ts.convertCompilerOptionsFromJson(
    ts.readConfigFile(settings, ts.sys.readFile).config.compilerOptions,
    dirname(settings),
  );
  const program = ts.createProgram(
    all.flatMap(({ entries }) => entries.map(([, file]) => file)),
    options,
  );
  const section = ([specifier, file]: Library['entries'][number]): string =>
    `## \`${specifier}\`\n\n\`\`\`ts\n${describeEntry(program, file)}\n\`\`\``;
  return new Map(
    all.map(({ name, entries }) => [name, [`# Exports of \`${name}\``, ...entries.map(section)].join('\n\n')]),
  );
}
