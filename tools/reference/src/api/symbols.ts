import ts from 'typescript';
import { type DocComment, parseComment } from './comments';

export function exportsOf(program: ts.Program, file: string): ts.Symbol[] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  return module ? checker.getExportsOfModule(module) : [];
}

/** The declared symbol behind an import or a re-export. */
export function originalOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** An export, then each re-export that it goes through, then the declared symbol. */
function chainOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol[] {
  const next = symbol.flags & ts.SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(symbol) : undefined;
  return next ? [symbol, ...chainOf(checker, next)] : [symbol];
}

/** The text of an export's `@deprecated` tag, which may be on any re-export or on the declaration. */
export function deprecationOf(checker: ts.TypeChecker, exported: ts.Symbol): string | undefined {
  for (const { declarations = [] } of chainOf(checker, exported)) {
    const tags = declarations.map((node) => ts.getJSDocDeprecatedTag(node));
    // One deprecated overload does not deprecate the function.
    if (tags[0] && tags.every(Boolean)) return (ts.getTextOfJSDocComment(tags[0].comment) ?? '').replace(/\s+/g, ' ');
  }
  return undefined;
}

export function commentOfNode(node: ts.Node): DocComment | undefined {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc);
  return comment && parseComment(comment.getText());
}

/** The first doc comment on the way from an export to its declaration. */
export function commentOf(checker: ts.TypeChecker, exported: ts.Symbol): DocComment {
  const comments = chainOf(checker, exported).flatMap(({ declarations = [] }) => declarations.map(commentOfNode));
  return comments.find(Boolean) ?? { prose: '', examples: [] };
}

/** Whether a symbol is a top-level declaration of this repository, and not of TypeScript or of a dependency. */
export function isOurs(symbol: ts.Symbol): boolean {
  const [node] = symbol.declarations ?? [];
  return node !== undefined && ts.isSourceFile(node.parent) && !node.parent.isDeclarationFile;
}

export function isTypeof(node: ts.Node): boolean {
  return ts.isTypeQueryNode(node) || (ts.isImportTypeNode(node) && node.isTypeOf);
}

export function containsTypeof(node: ts.Node): boolean {
  return isTypeof(node) || (ts.forEachChild(node, containsTypeof) ?? false);
}
