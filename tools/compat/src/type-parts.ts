import ts from 'typescript';
import { NEEDS, NO_PARTS, type Parts } from './outline';

/** Where a type appears. */
export interface Position {
  /** A program writes values of this type, so a new required field would break it. */
  isInput: boolean;
  /** The types that lead here. */
  ancestors: readonly ts.Type[];
}

export interface TypeReader {
  checker: ts.TypeChecker;
  /** How much of a type to describe: all its parts, only their names, or none. */
  reach(type: ts.Type, position: Position): 'all' | 'names' | 'none';
}

type Part = [name: string, parts: () => Parts];

const PRIMITIVES: readonly [ts.TypeFlags, string][] = [
  [ts.TypeFlags.String, 'string'],
  [ts.TypeFlags.Number, 'number'],
  [ts.TypeFlags.BigInt, 'bigint'],
  [ts.TypeFlags.BooleanLike, 'boolean'],
];

const leaf = (name: string): Part => [name, () => NO_PARTS];

function namesOf(parts: readonly Part[]): Part[] {
  return parts.filter(([name]) => !name.startsWith(NEEDS)).map(([name]) => leaf(name));
}

function isOurs(symbol: ts.Symbol): boolean {
  const declaration = symbol.declarations?.[0];
  return !declaration?.getSourceFile().fileName.includes('/node_modules/');
}

function isPublic(member: ts.Symbol): boolean {
  const { valueDeclaration, name } = member;
  const modifiers = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return !(modifiers & ts.ModifierFlags.Private) && !/^(#|__[#@]|prototype$)/.test(name) && isOurs(member);
}

/** Several parts of one name, from a union or from overloads, offer what any of them does. */
function merge(parts: readonly Part[]): Parts {
  const names = new Set(parts.map(([name]) => name));
  const mergedPart = (name: string): Parts =>
    merge(parts.filter(([other]) => other === name).flatMap(([, part]) => [...part()]));
  return new Map([...names].map((name) => [name, () => mergedPart(name)]));
}

function signatureParts(reader: TypeReader, signature: ts.Signature, position: Position): Parts {
  const { checker } = reader;
  const required: string[] = [];
  const parameters = signature.parameters.map((parameter, index): Part => {
    const name = `#${index + 1}`;
    const node = parameter.valueDeclaration;
    const isOptional = node && ts.isParameter(node) && (node.dotDotDotToken || checker.isOptionalParameter(node));
    if (!isOptional) required.push(name);
    const type = checker.getTypeOfSymbol(parameter);
    return [name, () => typeParts(reader, type, { ...position, isInput: !position.isInput })];
  });
  // A callback that the program writes may be given more than it was.
  const needs = position.isInput ? [] : [leaf(NEEDS + required.join(' '))];
  return new Map([...parameters, ...needs, ['=>', () => typeParts(reader, signature.getReturnType(), position)]]);
}

function objectParts(reader: TypeReader, type: ts.Type, position: Position, isAlternative: boolean): Part[] {
  const { checker } = reader;
  const part = (name: string, inner: ts.Type): Part => [name, () => typeParts(reader, inner, position)];
  if (checker.isArrayType(type) || checker.isTupleType(type))
    return checker.getTypeArguments(type as ts.TypeReference).map((item) => part('[]', item));
  if (type.symbol && !isOurs(type.symbol) && type.symbol.name !== '__type') {
    const typeArguments = checker.getTypeArguments(type as ts.TypeReference);
    const held = /Promise|Map|Set|Iter|Generator/.test(type.symbol.name) ? typeArguments : [];
    const name = type.symbol.name.replace(/^Readonly/, '');
    return [[name, () => merge(held.slice(0, 2).flatMap((inner) => [...typeParts(reader, inner, position)]))]];
  }

  const call = (name: string, signature: ts.Signature): Part => [
    name,
    () => signatureParts(reader, signature, position),
  ];
  const members = checker.getPropertiesOfType(type).filter(isPublic);
  const required = members.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional)).map(({ name }) => `.${name}`);
  const hasNeeds = position.isInput && !isAlternative && members.length > 0;
  return [
    ...members.map((member) => part(`.${member.name}`, checker.getTypeOfSymbol(member))),
    ...checker.getIndexInfosOfType(type).map((info) => part('.*', info.type)),
    ...type.getCallSignatures().map((signature) => call('()', signature)),
    ...type.getConstructSignatures().map((signature) => call('new', signature)),
    ...(hasNeeds ? [leaf(NEEDS + required.sort().join(' '))] : []),
  ];
}

/**
 * What a type offers: `.member`, `[]` for its items, `"choice"`, the name of a primitive or built-in type, and `()` or
 * `new` with parameters `#1`, `#2` and result `=>`.
 */
export function typeParts(reader: TypeReader, type: ts.Type, position: Position): Parts {
  const { checker } = reader;
  const defined = type.isUnion() ? checker.getNonNullableType(type) : type;
  const reach = reader.reach(defined, position);
  if (reach === 'none') return NO_PARTS;
  const inside = { ...position, ancestors: [...position.ancestors, defined] };
  const alternatives = defined.isUnion() ? defined.types : [defined];
  const parts = alternatives.flatMap((alternative): Part[] => {
    if (alternative.isStringLiteral()) return [leaf(`'${alternative.value}'`)];
    if (alternative.isNumberLiteral()) return [leaf('number')];
    const primitive = PRIMITIVES.find(([flags]) => alternative.flags & flags);
    if (primitive) return [leaf(primitive[1])];
    if (!(alternative.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [];
    if (alternatives.length === 1) return objectParts(reader, alternative, inside, false);
    const own = objectParts(reader, alternative, inside, true);
    return reader.reach(alternative, inside) === 'all' ? own : namesOf(own);
  });
  return merge(reach === 'names' ? namesOf(parts) : parts);
}
