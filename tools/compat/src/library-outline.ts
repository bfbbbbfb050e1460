import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { type Outline, outlineOf, type Parts } from './outline';
import { type TypeReader, typeParts } from './type-parts';

/** The exported types whose values a program writes itself. Others may gain required members. */
const INPUT_TYPE =
  /(Options|Request|Query|Definition)$|^(FileTree|Game|Syntax|Reading|Codec|Decoded|Conversion|Explanation|Example|Details)$/;
const DEEPEST = 8;

/** The source file behind each specifier that a user can import. No promise covers `/internal`. */
function entryPoints(checkout: string): Map<string, string> {
  const packages = join(checkout, 'packages');
  const folders = readdirSync(packages).flatMap((name) => {
    const folder = join(packages, name);
    if (existsSync(join(folder, 'package.json'))) return [folder];
    return readdirSync(folder).map((inner) => join(folder, inner));
  });
  const entries = new Map<string, string>();
  for (const folder of folders.filter((path) => existsSync(join(path, 'package.json')))) {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    if (manifest.private) continue;
    for (const [subpath, target] of Object.entries<Record<string, string>>(manifest.exports ?? {})) {
      const source = target['@fl/source'];
      if (source && !subpath.includes('/internal')) entries.set(manifest.name + subpath.slice(1), join(folder, source));
    }
  }
  return entries;
}

/** The exports of each entry point of a checkout. */
export function readModules(checkout: string): Modules {
  const { config } = ts.readConfigFile(join(checkout, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, checkout);
  return modulesOf(entryPoints(checkout), options);
}

export interface Modules {
  checker: ts.TypeChecker;
  bySpecifier: ReadonlyMap<string, ts.Symbol>;
}

export function modulesOf(entries: ReadonlyMap<string, string>, options: ts.CompilerOptions): Modules {
  const program = ts.createProgram([...entries.values()], options);
  const checker = program.getTypeChecker();
  const bySpecifier = new Map<string, ts.Symbol>();
  for (const [specifier, file] of entries) {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (module) bySpecifier.set(specifier, module);
  }
  return { checker, bySpecifier };
}

function originalOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function exportParts(reader: TypeReader, module: ts.Symbol): Parts {
  const { checker } = reader;
  const parts = new Map<string, () => Parts>();
  // Unlike its list of exports, a module's own type leaves out a class that is exported with `export type`.
  for (const value of checker.getPropertiesOfType(checker.getTypeOfSymbol(module)))
    parts.set(value.name, () => typeParts(reader, checker.getTypeOfSymbol(value), { isInput: false, ancestors: [] }));
  for (const exported of checker.getExportsOfModule(module)) {
    const symbol = originalOf(checker, exported);
    if (!(symbol.flags & ts.SymbolFlags.Type)) continue;
    const position = { isInput: INPUT_TYPE.test(exported.name), ancestors: [] };
    parts.set(`type ${exported.name}`, () => typeParts(reader, checker.getDeclaredTypeOfSymbol(symbol), position));
  }
  return parts;
}

function partsWith(reader: TypeReader, { bySpecifier }: Modules): Parts {
  return new Map([...bySpecifier].map(([specifier, module]) => [specifier, () => exportParts(reader, module)]));
}

/** All that the modules offer, to any depth. */
export function libraryParts(modules: Modules): Parts {
  return partsWith({ checker: modules.checker, reach: () => 'all' }, modules);
}

/** What the modules offer. An exported type is described in full under its own name, and elsewhere only its members are named. */
export function libraryOutline(modules: Modules): Outline {
  const { checker, bySpecifier } = modules;
  const exported = [...bySpecifier.values()].flatMap((module) => checker.getExportsOfModule(module));
  const named = new Set(
    exported.map((symbol) => originalOf(checker, symbol)).filter(({ flags }) => flags & ts.SymbolFlags.Type),
  );
  const reach: TypeReader['reach'] = (type, { ancestors }) => {
    // Each code must stay, but its severity and its example may change.
    if (ancestors.length === 0) return type.getProperties().some(({ name }) => name.includes('/')) ? 'names' : 'all';
    if (ancestors.length >= DEEPEST || ancestors.includes(type)) return 'none';
    return named.has(type.symbol) || (type.aliasSymbol && named.has(type.aliasSymbol)) ? 'names' : 'all';
  };
  return outlineOf(partsWith({ checker, reach }, modules));
}
