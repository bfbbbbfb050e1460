import { join, normalize, sep } from 'node:path';
import { addToGroup } from '@fl/core/internal';
import type { Field } from '@fl/core/schema';
import ts from 'typescript';
import { repository } from '../repository';
import { printSymbol } from './declarations';
import { allFields } from './field-notes';
import type { Library } from './libraries';
import { commentOf, containsTypeof, deprecationOf, exportsOf, originalOf } from './symbols';
import type { Scope } from './type-printer';

/** One export, or one type that an export mentions. */
export interface Item {
  name: string;
  symbol: ts.Symbol;
  prose: string;
  code: string;
  examples: string[];
  mentioned: ReadonlySet<ts.Symbol>;
}

export interface EntryPointApi {
  specifier: string;
  items: Item[];
  /** Its exports that are described under an earlier entry point. */
  repeated: Item[];
  /** Its deprecated names, grouped by what to use instead. */
  deprecated: Map<string, string[]>;
}

export interface LibraryApi {
  library: Library;
  entryPoints: EntryPointApi[];
  /** The types that its exports mention, and that no package exports. */
  unexported: Item[];
}

export function createProgram(all: readonly Library[]): ts.Program {
  const { config } = ts.readConfigFile(join(repository, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, repository);
  const files = all.flatMap(({ entryPoints }) => entryPoints.map(({ file }) => file));
  return ts.createProgram(files, options);
}

/** The declared symbols that a library exports under a name that is not deprecated. */
function publicSymbolsOf(program: ts.Program, { entryPoints }: Library): ts.Symbol[] {
  const checker = program.getTypeChecker();
  return entryPoints
    .flatMap(({ file }) => exportsOf(program, file))
    .filter((exported) => deprecationOf(checker, exported) === undefined)
    .map((exported) => originalOf(checker, exported));
}

/** A library's aliases such as `type Bolt = Infer<typeof bolt>`, exported or not. */
function computedAliasesOf(program: ts.Program, { folder }: Library): ts.Symbol[] {
  return program
    .getSourceFiles()
    .filter(({ fileName }) => normalize(fileName).startsWith(folder + sep))
    .flatMap(({ statements }) => statements.filter(ts.isTypeAliasDeclaration).filter(containsTypeof))
    .flatMap(({ name }) => program.getTypeChecker().getSymbolAtLocation(name) ?? []);
}

/** Where two aliases name one type, the first counts. */
function aliasesByType(checker: ts.TypeChecker, symbols: readonly ts.Symbol[]): Map<ts.Type, ts.Symbol> {
  const aliases = new Map<ts.Type, ts.Symbol>();
  for (const symbol of symbols) {
    const node = symbol.declarations?.find(ts.isTypeAliasDeclaration);
    if (!node || node.typeParameters) continue;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const isDistinctive = type.isUnionOrIntersection() || type.getProperties().length > 0;
    if (isDistinctive && type.flags & ts.TypeFlags.StructuredType && !checker.isArrayType(type) && !aliases.has(type)) {
      aliases.set(type, symbol);
    }
  }
  return aliases;
}

function describeItem(scope: Scope, exported: ts.Symbol): Item {
  const { name } = exported;
  const symbol = originalOf(scope.checker, exported);
  const { prose, examples } = commentOf(scope.checker, exported);
  const printed = printSymbol(scope, name, symbol);
  return { ...printed, name, symbol, prose, examples: [...examples, ...printed.examples] };
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, 'en');
}

/** The main exports, which are those with an example, come first. Then come the other values, and then the types. */
function inReadingOrder(items: readonly Item[]): Item[] {
  const rank = ({ name, examples, symbol }: Item): number => {
    if (examples.length > 0) return ['open', 'parse'].includes(name) ? 0 : 1;
    return symbol.flags & ts.SymbolFlags.Value ? 2 : 3;
  };
  return items.toSorted((a, b) => rank(a) - rank(b) || byName(a, b));
}

function describeEntryPoints(program: ts.Program, scope: Scope, { entryPoints }: Library): EntryPointApi[] {
  const { checker } = scope;
  const described: Item[] = [];
  return entryPoints.map(({ specifier, file }) => {
    const api: EntryPointApi = { specifier, items: [], repeated: [], deprecated: new Map() };
    for (const exported of exportsOf(program, file)) {
      const advice = deprecationOf(checker, exported);
      const symbol = originalOf(checker, exported);
      const earlier = described.find((item) => item.symbol === symbol && item.name === exported.name);
      if (advice !== undefined) addToGroup(api.deprecated, advice, exported.name);
      else if (earlier) api.repeated.push(earlier);
      else api.items.push(describeItem(scope, exported));
    }
    described.push(...api.items);
    return { ...api, items: inReadingOrder(api.items), repeated: api.repeated.sort(byName) };
  });
}

function describeUnexported(scope: Scope, items: readonly Item[], exported: ReadonlySet<ts.Symbol>): Item[] {
  const found = new Set(items.flatMap(({ mentioned }) => [...mentioned]));
  const unexported: Item[] = [];
  for (const symbol of found) {
    if (exported.has(symbol)) continue;
    const item = describeItem(scope, symbol);
    unexported.push(item);
    for (const next of item.mentioned) found.add(next);
  }
  return unexported.sort(byName);
}

/** Describes what each library exports. `schemasOf` gives the schemas of a library's formats, for their descriptions. */
export function describeLibraries(
  program: ts.Program,
  all: readonly Library[],
  schemasOf: (library: Library) => readonly Field[],
): LibraryApi[] {
  const checker = program.getTypeChecker();
  const exported = new Set(all.flatMap((library) => publicSymbolsOf(program, library)));
  const value = [...exported].filter(({ name }) => name === 'Value');
  return all.map((library) => {
    const named = [...publicSymbolsOf(program, library), ...computedAliasesOf(program, library), ...value];
    const scope = { checker, aliases: aliasesByType(checker, named), fields: allFields(schemasOf(library)) };
    const entryPoints = describeEntryPoints(program, scope, library);
    const items = entryPoints.flatMap((entryPoint) => entryPoint.items);
    return { library, entryPoints, unexported: describeUnexported(scope, items, exported) };
  });
}
