import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';

const repository = resolve(import.meta.dirname, '../../..');
const BY_ALIAS = ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

interface Library {
  name: string;
  /** The source file behind each specifier that a user can import. No promise covers `/internal`. */
  entries: [specifier: string, file: string][];
}

function libraries(): Library[] {
  const folders = ['base', 'formats'].flatMap((layer) =>
    readdirSync(join(repository, 'packages', layer)).map((name) => join('packages', layer, name)),
  );
  return [...folders, 'packages/toolkit', 'packages/apps/language-server'].map((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join(repository, folder, 'package.json'), 'utf8'));
    const entries = Object.entries<Record<string, string>>(exports).flatMap(([subpath, target]): Library['entries'] =>
      target['@fl/source'] && !subpath.includes('/internal')
        ? [[name + subpath.slice(1), join(repository, folder, target['@fl/source'])]]
        : [],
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

function exportsOf(program: ts.Program, file: string): ts.Symbol[] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  return (module ? checker.getExportsOfModule(module) : []).sort((a, b) => (a.name < b.name ? -1 : 1));
}

function originalOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** What the `@deprecated` mark of an export says. It may stand on any re-export along the way, or on the declaration. */
function deprecationOf(checker: ts.TypeChecker, symbol: ts.Symbol): string | undefined {
  const marks = (symbol.declarations ?? []).map((node) => ts.getJSDocDeprecatedTag(node));
  const [first] = marks;
  if (first && marks.every(Boolean)) return (ts.getTextOfJSDocComment(first.comment) ?? '').replace(/\s+/g, ' ');
  const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(symbol) : undefined;
  return target && deprecationOf(checker, target);
}

function describeExport(checker: ts.TypeChecker, exported: ts.Symbol): string {
  const symbol = originalOf(checker, exported);
  const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');
  const declarations = (symbol.declarations ?? []).map((node) => describeDeclaration(checker, exported.name, node));
  return [...(comment ? [`/** ${comment} */`] : []), ...declarations].join('\n');
}

/** An entry point's section of its library's page, and its rows on the page of deprecated names. */
export function describeEntry(
  program: ts.Program,
  specifier: string,
  file: string,
): { section: string; deprecated: string[] } {
  const checker = program.getTypeChecker();
  const current: string[] = [];
  const namesByAdvice = new Map<string, string[]>();
  for (const exported of exportsOf(program, file)) {
    const advice = deprecationOf(checker, exported);
    if (advice === undefined) current.push(describeExport(checker, exported));
    else namesByAdvice.set(advice, [...(namesByAdvice.get(advice) ?? []), `\`${exported.name}\``]);
  }
  return {
    section: current.length > 0 ? `## \`${specifier}\`\n\n\`\`\`ts\n${current.join('\n\n')}\n\`\`\`` : '',
    deprecated: [...namesByAdvice].map(([advice, names]) => `| \`${specifier}\` | ${names.join(', ')} | ${advice} |`),
  };
}

function deprecatedPage(rows: readonly string[]): string {
  return [
    '# Deprecated names',
    'These keep working in every release, but new programs should not use them.',
    ['| from | names | instead |', '|---|---|---|', ...rows].join('\n'),
  ].join('\n\n');
}

/** What each library exports, as a page by the library's name, and one page for all deprecated names. */
export function apiPages(): { libraries: Map<string, string>; deprecated: string } {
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
  const pages = new Map<string, string>();
  const rows: string[] = [];
  for (const { name, entries } of all) {
    const described = entries.map(([specifier, file]) => describeEntry(program, specifier, file));
    const sections = described.map(({ section }) => section).filter(Boolean);
    pages.set(name, [`# Exports of \`${name}\``, ...sections].join('\n\n'));
    rows.push(...described.flatMap(({ deprecated }) => deprecated));
  }
  return { libraries: pages, deprecated: deprecatedPage(rows) };
}
