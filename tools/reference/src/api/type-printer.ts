import ts from 'typescript';
import { printComment } from './comments';
import { type Candidates, childrenOf, itemsOf, keyOrder, noteOf, recordsWithKeys } from './field-notes';
import { objectType, unionType } from './layout';
import { commentOf, containsTypeof, isOurs, isTypeof, originalOf } from './symbols';

/** What the printers of one library share. */
export interface Scope {
  checker: ts.TypeChecker;
  /** The aliases by which types are known. The compiler forgets them for types that are derived from a schema. */
  aliases: ReadonlyMap<ts.Type, ts.Symbol>;
  /** The fields of the library's formats. */
  fields: Candidates;
}

/** Where a type is in the declaration that is being printed. */
interface Position {
  path: string;
  candidates: Candidates;
}

const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;

/** An object with no more keys than this is printed again each time that it occurs. */
const FEW_KEYS = 3;

/** Whether a type is computed from a value, as in `Infer<typeof root>`, so that its source says nothing to a reader. */
function isComputed(node: ts.Node): boolean {
  if (isTypeof(node)) return true;
  if (ts.isIndexedAccessTypeNode(node)) return containsTypeof(node.objectType);
  if (ts.isTypeOperatorNode(node) || ts.isParenthesizedTypeNode(node)) return isComputed(node.type);
  return ts.isTypeReferenceNode(node) && (node.typeArguments ?? []).some(isComputed);
}

function hasObjectFlag(type: ts.Type, flag: ts.ObjectFlags): boolean {
  return (type.flags & ts.TypeFlags.Object) !== 0 && ((type as ts.ObjectType).objectFlags & flag) !== 0;
}

export function isReference(type: ts.Type): type is ts.TypeReference {
  return hasObjectFlag(type, ts.ObjectFlags.Reference);
}

function indentationAt(text: string, offset: number): string {
  return /^ */.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

function pathTo(parent: string, key: string): string {
  return parent ? `${parent}.${key}` : key;
}

/** Words come first, in alphabetical order, since the compiler's order changes with unrelated edits. */
function inUnionOrder(members: readonly string[]): string[] {
  const objects = members.filter((text) => text.includes('{'));
  const empty = ['null', 'undefined'].filter((text) => members.includes(text));
  const words = members.filter((text) => !objects.includes(text) && !empty.includes(text));
  return [...words.sort(), ...objects, ...empty];
}

function keyOf(name: string): string {
  return /^[a-z_$][\w$]*$/i.test(name) ? name : `'${name}'`;
}

/** Prints the types of one declaration. */
export class TypePrinter {
  /** The repository's named types that the printed text mentions. */
  readonly mentioned = new Set<ts.Symbol>();
  /** The text to print for a type parameter. */
  readonly typeArguments = new Map<ts.Symbol, string>();
  readonly checker: ts.TypeChecker;
  readonly #scope: Scope;
  readonly #subject: ts.Symbol;
  readonly #firstPaths = new Map<ts.Type, string>();

  constructor(scope: Scope, subject: ts.Symbol) {
    this.checker = scope.checker;
    this.#scope = scope;
    this.#subject = subject;
  }

  /** A piece of source as its author wrote it, but with computed types expanded. */
  source(node: ts.Node): string {
    const { text } = node.getSourceFile();
    const margin = indentationAt(text, node.getStart());
    return this.#rewrite(node).replaceAll(`\n${margin}`, '\n');
  }

  /** A type that has no source to show. */
  type(type: ts.Type): string {
    return this.#print(type, { path: '', candidates: this.#scope.fields });
  }

  /** Some members of an object type, each with its description where that is known. */
  properties(properties: readonly ts.Symbol[], records: Candidates, path = ''): string[] {
    return properties.map((property) => {
      const { name } = property;
      const note = noteOf(records, name) || commentOf(this.checker, property).prose;
      const member = this.#property(property, { path: pathTo(path, name), candidates: childrenOf(records, name) });
      return note ? `${printComment(note)}\n${member}` : member;
    });
  }

  /** The schema's records that a type was derived from. */
  recordsOf(type: ts.Type, candidates = this.#scope.fields): Candidates {
    const keys = this.checker.getPropertiesOfType(type).map(({ name }) => name);
    return recordsWithKeys(candidates, keys);
  }

  #rewrite(node: ts.Node): string {
    const { text } = node.getSourceFile();
    if (isComputed(node)) {
      const expanded = this.type(this.checker.getTypeAtLocation(node));
      return expanded.replaceAll('\n', `\n${indentationAt(text, node.getStart())}`);
    }
    if (ts.isIdentifier(node)) return this.#identifier(node);
    let printed = '';
    let offset = node.getStart();
    node.forEachChild((child) => {
      printed += text.slice(offset, child.getStart()) + this.#rewrite(child);
      offset = child.end;
    });
    return printed + text.slice(offset, node.end);
  }

  #identifier(node: ts.Identifier): string {
    const namesType = ts.isTypeReferenceNode(node.parent) || ts.isExpressionWithTypeArguments(node.parent);
    const found = namesType && this.checker.getSymbolAtLocation(node);
    if (!found) return node.text;
    const symbol = originalOf(this.checker, found);
    return this.typeArguments.get(symbol) ?? (isOurs(symbol) ? this.#mention(symbol) : node.text);
  }

  #mention(symbol: ts.Symbol): string {
    if (isOurs(symbol) && symbol !== this.#subject) this.mentioned.add(symbol);
    return symbol.name;
  }

  #print(type: ts.Type, position: Position): string {
    const { checker } = this;
    const name = this.#nameOf(type, position);
    if (name) return name;
    if (type.flags & ts.TypeFlags.Boolean) return 'boolean';
    if (type.isUnion()) return this.#union(type.types, position);
    if (type.isIntersection()) return type.types.map((part) => this.#print(part, position)).join(' & ');
    if (checker.isArrayType(type) && isReference(type)) return this.#array(type, position);
    const isPlainObject = hasObjectFlag(type, ts.ObjectFlags.Anonymous | ts.ObjectFlags.Mapped);
    if (isPlainObject && type.getCallSignatures().length === 0) return this.#object(type, position);
    return checker.typeToString(type, undefined, FORMAT);
  }

  #aliasOf(type: ts.Type, { path }: Position): ts.Symbol | undefined {
    const alias = this.#scope.aliases.get(type) ?? (type.aliasTypeArguments ? undefined : type.aliasSymbol);
    return alias === this.#subject && path === '' ? undefined : alias;
  }

  #nameOf(type: ts.Type, position: Position): string | undefined {
    const { checker } = this;
    const generic = (symbol: ts.Symbol, args: readonly ts.Type[]): string => {
      const printed = args.map((arg) => this.#print(arg, { ...position, candidates: this.#scope.fields }));
      return this.#mention(symbol) + (args.length > 0 ? `<${printed.join(', ')}>` : '');
    };
    const alias = this.#aliasOf(type, position);
    if (alias) return this.#mention(alias);
    // In the declaration of a type, generic aliases are the helpers that compute it, which are to be expanded.
    const keepsGenerics = !(this.#subject.flags & ts.SymbolFlags.Type);
    if (keepsGenerics && type.aliasSymbol && type.aliasTypeArguments) {
      return generic(type.aliasSymbol, type.aliasTypeArguments);
    }
    if (type.isClassOrInterface() && !type.typeParameters) return this.#mention(type.symbol);
    if (!isReference(type) || checker.isArrayType(type) || checker.isTupleType(type)) return undefined;
    if (type.symbol.name === 'Uint8Array') return 'Uint8Array';
    return generic(type.symbol, checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0));
  }

  /** The largest named union whose members are all among these. */
  #namedUnionIn(members: readonly ts.Type[], position: Position): ts.UnionType | undefined {
    return [...this.#scope.aliases.keys()]
      .filter((type): type is ts.UnionType => type.isUnion() && this.#aliasOf(type, position) !== undefined)
      .filter(({ types }) => types.every((type) => members.includes(type)))
      .filter(({ types }) => types.length === members.length || types.some((type) => type.flags & ts.TypeFlags.Object))
      .sort((a, b) => b.types.length - a.types.length)[0];
  }

  #union(members: readonly ts.Type[], position: Position): string {
    const named = this.#namedUnionIn(members, position);
    const parts = named ? [named, ...members.filter((type) => !named.types.includes(type))] : members;
    const printed = parts.map((type) => this.#print(type, position));
    const hasBoolean = printed.includes('true') && printed.includes('false');
    const merged = printed.map((text) => (hasBoolean && /^(true|false)$/.test(text) ? 'boolean' : text));
    return unionType(inUnionOrder([...new Set(merged)]));
  }

  #array(type: ts.TypeReference, { path, candidates }: Position): string {
    const [item = this.checker.getAnyType()] = this.checker.getTypeArguments(type);
    const printed = this.#print(item, { path: `${path}[]`, candidates: itemsOf(candidates) });
    const needsParentheses = item.isUnionOrIntersection() && !/^\w+$/.test(printed);
    const prefix = type.symbol.name === 'ReadonlyArray' ? 'readonly ' : '';
    return needsParentheses ? `${prefix}(${printed})[]` : `${prefix}${printed}[]`;
  }

  #object(type: ts.Type, position: Position): string {
    const firstPath = this.#firstPaths.get(type);
    if (firstPath) return `{ /* the same keys as ${firstPath} above */ }`;
    if (type.getProperties().length > FEW_KEYS) this.#firstPaths.set(type, position.path);
    return objectType(this.#members(type, position));
  }

  #members(type: ts.Type, { path, candidates }: Position): string[] {
    const records = this.recordsOf(type, candidates);
    const properties = this.checker
      .getPropertiesOfType(type)
      .toSorted((a, b) => keyOrder(records, a.name) - keyOrder(records, b.name));
    const named = this.properties(properties, records, path);
    const indexed = this.checker.getIndexInfosOfType(type).map((index) => {
      const value = this.#print(index.type, { path: pathTo(path, '*'), candidates: itemsOf(candidates) });
      return `[key: ${this.type(index.keyType)}]: ${value};`;
    });
    return [...named, ...indexed];
  }

  #property(property: ts.Symbol, position: Position): string {
    const key = keyOf(property.name);
    const type = this.checker.getTypeOfSymbol(property);
    if (!(property.flags & ts.SymbolFlags.Optional)) return `${key}: ${this.#print(type, position)};`;
    const members = type.isUnion() ? type.types : [type];
    const defined = members.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
    return `${key}?: ${this.#union(defined, position) || 'never'};`;
  }
}
