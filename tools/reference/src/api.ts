import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';

const repository = resolve(import.meta.dirname, '../../..');
const BY_ALIAS = ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

interface Library {
  name: string;
  /** The source file behind each specifier that a user can import. */
  entries: [specifier: string, file: string][];
}

function libraries(): Library[] {
  const folders = ['base', 'formats'].flatMap((layer) =>
    readdirSync(join(repository, 'packages', layer)).map((name) => join('packages', layer, name)),
  );
  return [...folders, 'packages/toolkit', 'packages/apps/language-server'].map((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join(repository, folder, 'package.json'), 'utf8'));
    const entries = Object.entries<Record<string, string>>(exports).flatMap(([subpath, target]): Library['entries'] =>
      target['@fl/source'] ? [[name + subpath.slice(1), join(repository, folder, target['@fl/source'])]] : [],
    );
    return { name, entries };
  });
}

/** A type as its author wrote it. An inferred one may spell out a whole schema, so it is cut short. */
function typeOf(checker: ts.TypeChecker, node: ts.Declaration & { type?: ts.TypeNode | undefined }): string {
  return node.type?.getText() ?? checker.typeToString(checker.getTypeAtLocation(node), undefined, BY_ALIAS);
}

function signatureOf(checker: ts.TypeChecker, node: ts.SignatureDeclaration): string {
  const parameters = node.parameters.map((parameter) => {
    const name = ts.isIdentifier(parameter.name) ? parameter.name.text : '{…}';
    const isOptional = parameter.questionToken ?? parameter.initializer;
    return `${parameter.dotDotDotToken ? '...' : ''}${name}${isOptional ? '?' : ''}: ${typeOf(checker, parameter)}`;
  });
  const generics = node.typeParameters ? `<${node.typeParameters.map((type) => type.getText()).join(', ')}>` : '';
  return `${generics}(${parameters.join(', ')})${node.type ? `: ${node.type.getText()}` : ''}`;
}

/** A class without its bodies and private members. */
function describeClass(checker: ts.TypeChecker, name: string, node: ts.ClassDeclaration): string {
  const members = node.members.flatMap((member) => {
    if (member.name && ts.isPrivateIdentifier(member.name)) return [];
    const prefix = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static ? 'static ' : '';
    const isCalled = ts.isMethodDeclaration(member) || ts.isConstructorDeclaration(member);
    const rest = isCalled ? signatureOf(checker, member) : `: ${typeOf(checker, member)}`;
    return `  ${prefix}${member.name?.getText() ?? 'constructor'}${rest};`;
  });
  const heading = ['class', name, ...(node.heritageClauses ?? []).map((clause) => clause.getText())].join(' ');
  return [`${heading} {`, ...members, '}'].join('\n');
}

function describeConstant(checker: ts.TypeChecker, node: ts.VariableDeclaration): string {
  const value = node.type ? undefined : node.initializer;
  if (value && ts.isPropertyAccessExpression(value)) return `typeof ${value.getText()}`;
  return value && ts.isSatisfiesExpression(value) ? value.type.getText() : typeOf(checker, node);
}

function describeDeclaration(checker: ts.TypeChecker, name: string, node: ts.Declaration): string {
  if (ts.isClassDeclaration(node)) return describeClass(checker, name, node);
  if (ts.isFunctionDeclaration(node)) return `function ${name}${signatureOf(checker, node)};`;
  if (ts.isVariableDeclaration(node)) return `const ${name}: ${describeConstant(checker, node)};`;
  if (ts.isBindingElement(node)) return `const ${name}: ${typeOf(checker, node)};`;
  const own = ts.getNameOfDeclaration(node)?.getText() ?? name;
  return node
    .getText()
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
