import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { compile, type Language } from '../compile';
import { GrammarError } from '../grammar-error';
import { findGrammars, moduleOf } from './find-grammars';

const HELP = `Usage: ohm-compiler [--js] [-o FILE] PATH...

Compiles each Ohm grammar NAME.ohm to NAME.generated.ts beside it. A PATH is a grammar, or a folder to search.

  --js               write plain JavaScript, to NAME.generated.js
  -o, --output FILE  write one grammar's module here; its extension chooses the language
  -h, --help         show this help`;

const OPTIONS = {
  js: { type: 'boolean' },
  output: { type: 'string', short: 'o' },
  help: { type: 'boolean', short: 'h' },
} as const;

function grammarsAt(path: string): string[] {
  if (!existsSync(path)) throw new Error(`${path} does not exist.`);
  if (!statSync(path).isDirectory()) return [path];
  const grammars = findGrammars(path).map(({ grammar }) => grammar);
  if (grammars.length === 0) throw new Error(`There is no .ohm file in ${path}.`);
  return grammars;
}

function languageOf(output: string | undefined, wantsJavaScript: boolean): Language {
  if (output === undefined) return wantsJavaScript ? 'js' : 'ts';
  if (/\.m?js$/.test(output)) return 'js';
  if (!/\.m?ts$/.test(output)) throw new Error(`${output} must end in .ts, .mts, .js or .mjs.`);
  if (wantsJavaScript) throw new Error(`With --js, ${output} must end in .js or .mjs.`);
  return 'ts';
}

/** Gives false after reporting an error in the grammar. */
function compileFile(grammar: string, module: string, language: Language): boolean {
  try {
    const code = compile(readFileSync(grammar, 'utf8'), { language });
    // An unchanged module keeps its time stamp, so that nothing is rebuilt for it.
    if (existsSync(module) && readFileSync(module, 'utf8') === code) return true;
    mkdirSync(dirname(module), { recursive: true });
    writeFileSync(module, code);
    return true;
  } catch (error) {
    if (!(error instanceof GrammarError)) throw error;
    console.error(`${grammar}:${error.line}:${error.column}: ${error.message}`);
    return false;
  }
}

function compileAll(args: string[]): number {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (positionals.length === 0) throw new Error(`Name a grammar or a folder.\n\n${HELP}`);
  const grammars = positionals.flatMap(grammarsAt);
  if (values.output !== undefined && grammars.length > 1) {
    throw new Error(`--output takes one grammar, but there are ${grammars.length}.`);
  }
  const language = languageOf(values.output, values.js ?? false);
  const results = grammars.map((file) => compileFile(file, values.output ?? moduleOf(file, language), language));
  return results.includes(false) ? 1 : 0;
}

/** Runs `ohm-compiler` and gives its exit status: 1 for an error in a grammar, 2 for a bad argument or file. */
export function runCommand(args: string[]): number {
  try {
    return compileAll(args);
  } catch (error) {
    console.error(`ohm-compiler: ${error instanceof Error ? error.message : error}`);
    return 2;
  }
}
