import ts from 'typescript';
import { signatureLines } from './layout';
import type { TypePrinter } from './type-printer';

const WRAPPERS = ['Pick', 'Omit', 'Partial', 'Readonly', 'Frozen'];

/** The name of the type that a parameter mostly is: `Tile` for `Pick<Tile, 'x'> & More`. */
function mainTypeName(type: ts.TypeNode | undefined): string | undefined {
  if (type && ts.isIntersectionTypeNode(type)) return mainTypeName(type.types[0]);
  if (!type || !ts.isTypeReferenceNode(type)) return undefined;
  const name = type.typeName.getText();
  return WRAPPERS.includes(name) ? mainTypeName(type.typeArguments?.[0]) : name;
}

function isOptional({ questionToken, initializer }: ts.ParameterDeclaration): boolean {
  return questionToken !== undefined || initializer !== undefined;
}

/** A destructuring pattern, without its defaults. */
function patternOf(name: ts.BindingName): string {
  if (ts.isIdentifier(name)) return name.text;
  const parts = name.elements.map((element) => {
    if (ts.isOmittedExpression(element)) return '';
    return (element.dotDotDotToken ? '...' : '') + (element.propertyName?.getText() ?? patternOf(element.name));
  });
  return ts.isArrayBindingPattern(name) ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}

/** A destructured parameter has no name, so it is named after its type. Failing that, its pattern is shown. */
function nameOf(parameter: ts.ParameterDeclaration): string {
  if (ts.isIdentifier(parameter.name)) return parameter.name.text;
  const typeName = mainTypeName(parameter.type);
  const isOptions =
    ts.isObjectBindingPattern(parameter.name) && (isOptional(parameter) || typeName?.endsWith('Options'));
  const name = isOptions ? 'options' : typeName?.replace(/^[A-Z]/, (first) => first.toLowerCase());
  const isTaken = parameter.parent.parameters.some(
    (other) =>
      other !== parameter && (other.name.getText() === name || (typeName && mainTypeName(other.type) === typeName)),
  );
  return name && !isTaken ? name : patternOf(parameter.name);
}

/** The declared type of a parameter, property or variable, or else the inferred one. */
export function typeOf(printer: TypePrinter, node: ts.Declaration & { type?: ts.TypeNode | undefined }): string {
  return node.type ? printer.source(node.type) : printer.type(printer.checker.getTypeAtLocation(node));
}

export function returnTypeOf(printer: TypePrinter, node: ts.SignatureDeclaration): string {
  if (node.type) return printer.source(node.type);
  const signature = printer.checker.getSignatureFromDeclaration(node);
  return signature ? printer.type(signature.getReturnType()) : 'unknown';
}

export function typeParametersOf(
  printer: TypePrinter,
  { typeParameters }: { typeParameters?: readonly ts.TypeParameterDeclaration[] | undefined },
): string {
  return typeParameters ? `<${typeParameters.map((parameter) => printer.source(parameter)).join(', ')}>` : '';
}

/** A function, method or constructor without its body. `start` is the text before its parameters. */
export function printSignature(printer: TypePrinter, start: string, node: ts.SignatureDeclaration): string {
  const parameters = node.parameters.map((parameter) => {
    const dots = parameter.dotDotDotToken ? '...' : '';
    return `${dots}${nameOf(parameter)}${isOptional(parameter) ? '?' : ''}: ${typeOf(printer, parameter)}`;
  });
  const end = ts.isConstructorDeclaration(node) ? ';' : `: ${returnTypeOf(printer, node)};`;
  return signatureLines(start + typeParametersOf(printer, node), parameters, end);
}
