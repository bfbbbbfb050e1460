import ts from 'typescript';
import { DOC_COMMENT, parseComment, printComment } from './comments';
import { braces } from './layout';
import { printSignature, returnTypeOf, typeOf, typeParametersOf } from './signatures';
import { containsTypeof } from './symbols';
import { isReference, type Scope, TypePrinter } from './type-printer';

export interface PrintedDeclaration {
  code: string;
  /** The examples in the comments of its members. */
  examples: string[];
  mentioned: ReadonlySet<ts.Symbol>;
}

function hasModifier(node: ts.Declaration, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flags) !== 0;
}

function isPublic(member: ts.NamedDeclaration): boolean {
  const hasPrivateName = member.name !== undefined && ts.isPrivateIdentifier(member.name);
  return !hasPrivateName && !hasModifier(member, ts.ModifierFlags.NonPublicAccessibilityModifier);
}

function withComment(node: ts.Node, text: string): string {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc);
  return comment ? `${comment.getText().replace(/\n +/g, '\n ')}\n${text}` : text;
}

function printProperty(printer: TypePrinter, node: ts.PropertyDeclaration | ts.ParameterDeclaration): string {
  const modifier = hasModifier(node, ts.ModifierFlags.Readonly) ? 'readonly ' : '';
  return `${modifier}${node.name.getText()}${node.questionToken ? '?' : ''}: ${typeOf(printer, node)};`;
}

function printMember(printer: TypePrinter, member: ts.ClassElement): string | undefined {
  const prefix = hasModifier(member, ts.ModifierFlags.Static) ? 'static ' : '';
  if (ts.isConstructorDeclaration(member)) return printSignature(printer, 'constructor', member);
  if (ts.isMethodDeclaration(member)) return printSignature(printer, prefix + member.name.getText(), member);
  if (ts.isPropertyDeclaration(member)) return prefix + printProperty(printer, member);
  if (ts.isGetAccessor(member)) return `${prefix}get ${member.name.getText()}(): ${returnTypeOf(printer, member)};`;
  return undefined;
}

/** A class without its bodies and private members. */
function printClass(printer: TypePrinter, name: string, node: ts.ClassDeclaration): string {
  const parameterProperties = node.members
    .filter(ts.isConstructorDeclaration)
    .flatMap(({ parameters }) => parameters)
    .filter((parameter) => ts.isParameterPropertyDeclaration(parameter, parameter.parent) && isPublic(parameter))
    .map((parameter) => withComment(parameter, printProperty(printer, parameter)));
  const members = node.members.filter(isPublic).flatMap((member) => {
    const printed = printMember(printer, member);
    return printed ? withComment(member, printed) : [];
  });
  const heritage = (node.heritageClauses ?? []).map((clause) => printer.source(clause));
  const body = braces([...parameterProperties, ...members]);
  return ['class', name + typeParametersOf(printer, node), ...heritage, body].join(' ');
}

/** The object that a constant is taken from: `toml` in `const parse = toml.parse` and in `const { parse } = toml`. */
function ownerOf(node: ts.VariableDeclaration | ts.BindingElement): ts.Expression | undefined {
  if (ts.isBindingElement(node)) return node.parent.parent.initializer;
  return node.initializer && ts.isPropertyAccessExpression(node.initializer) ? node.initializer.expression : undefined;
}

/** Lets a method of `Format<V>` be printed with the type that `V` has in one format. */
function bindTypeArguments(printer: TypePrinter, owner: ts.Type, method: ts.SignatureDeclaration): void {
  for (const part of owner.isIntersection() ? owner.types : [owner]) {
    if (!isReference(part)) continue;
    const args = printer.checker.getTypeArguments(part);
    for (const [index, { symbol }] of (part.target.typeParameters ?? []).entries()) {
      const arg = args[index];
      const isUsed = new RegExp(`\\b${symbol.name}\\b`).test(method.getText());
      if (arg && isUsed) printer.typeArguments.set(symbol, printer.type(arg));
    }
  }
}

/** The signatures of a constant that is a function, unless its author has written out its type. */
function signaturesOf(printer: TypePrinter, name: string, node: ts.VariableDeclaration | ts.BindingElement): string[] {
  if (ts.isVariableDeclaration(node) && node.type && !containsTypeof(node.type)) return [];
  const { checker } = printer;
  const owner = ownerOf(node);
  const signatures = checker.getTypeAtLocation(node.name).getCallSignatures();
  return [...new Set(signatures.map((signature) => signature.getDeclaration()))].map((method) => {
    if (owner) bindTypeArguments(printer, checker.getTypeAtLocation(owner), method);
    return printSignature(printer, `function ${name}`, method);
  });
}

function printConstant(printer: TypePrinter, name: string, node: ts.VariableDeclaration | ts.BindingElement): string {
  const signatures = signaturesOf(printer, name, node);
  if (signatures.length > 0) return signatures.join('\n');
  // Its inferred type would repeat the page of diagnostic codes.
  if (name === 'codes') return 'const codes: Record<Code, Explanation>;';
  const value = node.initializer;
  const satisfied = value && ts.isSatisfiesExpression(value) ? printer.source(value.type) : undefined;
  return `const ${name}: ${satisfied ?? typeOf(printer, node)};`;
}

/** The types that a clause takes its keys from: `Weapon` in `extends Partial<Pick<Weapon, Keys>>`. */
function pickedTypesIn(node: ts.Node): ts.TypeNode[] {
  const isGeneric = ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node);
  if (isGeneric && node.getText().startsWith('Pick<')) return node.typeArguments?.slice(0, 1) ?? [];
  return node.getChildren().flatMap(pickedTypesIn);
}

/** An interface with the keys that it inherits, for one whose `extends` clause is computed. */
function printFlatInterface(printer: TypePrinter, name: string, node: ts.InterfaceDeclaration): string {
  const { checker } = printer;
  const own = node.members.map((member) => withComment(member, printer.source(member)));
  const inherited = checker
    .getPropertiesOfType(checker.getTypeAtLocation(node))
    .filter(({ valueDeclaration }) => valueDeclaration?.parent !== node);
  const records = (node.heritageClauses ?? [])
    .flatMap(pickedTypesIn)
    .flatMap((picked) => printer.recordsOf(checker.getTypeAtLocation(picked)));
  return `interface ${name} ${braces([...own, ...printer.properties(inherited, records)])}`;
}

function printDeclaration(printer: TypePrinter, name: string, node: ts.Declaration): string {
  const { checker } = printer;
  if (ts.isClassDeclaration(node)) return printClass(printer, name, node);
  if (ts.isFunctionDeclaration(node)) return printSignature(printer, `function ${name}`, node);
  if (ts.isVariableDeclaration(node) || ts.isBindingElement(node)) return printConstant(printer, name, node);
  if (ts.isExportAssignment(node)) {
    return `const plugin: ${printer.type(checker.getTypeAtLocation(node.expression))};\nexport default plugin;`;
  }
  if (ts.isInterfaceDeclaration(node) && node.heritageClauses?.some(containsTypeof)) {
    return printFlatInterface(printer, name, node);
  }
  return printer.source(node).replace(/^(?:export )?(\w+) \w+/, `$1 ${name}`);
}

/** The body of an overloaded function has a signature too, which nobody can call. */
function withoutImplementation(nodes: readonly ts.Declaration[]): readonly ts.Declaration[] {
  const functions = nodes.filter(ts.isFunctionDeclaration);
  return functions.length > 1 ? nodes.filter((node) => node !== functions.at(-1)) : nodes;
}

/** Prints the declaration of a symbol under the name that it is exported by. */
export function printSymbol(scope: Scope, name: string, symbol: ts.Symbol): PrintedDeclaration {
  const printer = new TypePrinter(scope, symbol);
  const printed = withoutImplementation(symbol.declarations ?? []).map((node) => printDeclaration(printer, name, node));
  const examples: string[] = [];
  const code = printed.join('\n').replace(DOC_COMMENT, (comment) => {
    const parsed = parseComment(comment);
    if (parsed.examples.length === 0) return comment;
    examples.push(...parsed.examples);
    return printComment(parsed.prose.replace(/\s+/g, ' '));
  });
  return { code: code.replace(/ +$/gm, ''), examples, mentioned: printer.mentioned };
}
