import {
  type Codec,
  defineFormat,
  type FormatWith,
  parseTree,
  type ReadContext,
  type Reading,
  type Reporter,
  type Subject,
  type Tree,
  textCodec,
} from '@fl/core/format';
import type { Code } from '../codes';
import { checkLoadLimit } from '../load-limit';
import { factsReading } from '../read-only';
import { type Analysis, analyse } from './analysis';
import { listedGlobals } from './listed-globals';
import { grammar, Kind } from './lua.generated';
import { reportProblem } from './problem';
import { syntaxProblems } from './syntax/problems';
import { UNCLOSED } from './syntax/token-problems';
import { tokensOf } from './tokens';

/** What the tokens of a script show. */
export type LuaScript = {
  /** The global functions and variables that it defines, in file order. */
  globals: string[];
};

export interface ScriptReading extends Reading {
  tree: Tree;
  tokens: readonly number[];
  /** Whether it has no syntax errors. If it has any, its scopes are only a guess and must not cause diagnostics. */
  parses: boolean;
  analysis(): Analysis;
}

const BYTECODE_MARK = 0x1b;

const source = textCodec({ encoding: 'utf-8', byteOrderMark: 'error', otherEncoding: 'warning' });
const codec: Codec<string> = {
  ...source,
  decode(bytes, context: ReadContext<Code>) {
    if (bytes[0] !== BYTECODE_MARK) return source.decode(bytes, context as ReadContext<string>);
    context.report.error(
      'script/bytecode',
      { start: 0, end: 0 },
      'The script is compiled bytecode, which the game does not load.',
      {
        hint: 'Use the source code of the script instead.',
      },
    );
    // That bytecode is not text needs no second diagnostic.
    const report = { error() {}, warning() {}, info() {} };
    return { ...source.decode(bytes, { ...context, report }), unreadable: true };
  },
};

function read(text: string, context: ReadContext<Code>): ScriptReading | undefined {
  const tree = parseTree(grammar, text, context);
  if (!tree) return undefined;
  const problems = syntaxProblems(tree);
  for (const problem of problems) reportProblem(context.report.error, problem);
  const unread = [];
  for (let node = 1; node < tree.after(0); node++) if (UNCLOSED.has(tree.kind(node))) unread.push(tree.span(node));
  const tokens = tokensOf(tree);
  const globals = listedGlobals(tree, tokens);
  const spans = [...globals.values()];
  const reading = factsReading({
    value: { globals: [...globals.keys()] },
    header: { start: 0, end: text.length },
    unread,
    pieces: () => tree.pieces(),
    tool: 'a text editor',
  });
  let analysis: Analysis | undefined;
  return {
    ...reading,
    tree,
    tokens,
    parses: problems.length === 0,
    analysis() {
      analysis ??= analyse(tree);
      return analysis;
    },
    locate(path) {
      const place = reading.locate(path);
      const index = path[1];
      return place && typeof index === 'number' ? { ...place, kind: 'name', ...spans[index] } : place;
    },
  };
}

function checkReservedNames({ tree, tokens }: ScriptReading, report: Reporter<Code, LuaScript>): void {
  for (const token of tokens) {
    if (tree.kind(token) !== Kind.name || tree.spelling(token) !== 'global') continue;
    const message =
      '"global" is a keyword in Lua 5.5. Only some builds of Lua still accept it as a name, so the script may not load.';
    report.warning('script/reserved-name', tree.span(token), message, {
      hint: 'Rename it. For a field of a table, ["global"] also works.',
    });
  }
}

function check({ document, reading }: Subject<LuaScript, ScriptReading>, report: Reporter<Code, LuaScript>): void {
  checkLoadLimit(document, 'script', report);
  if (!reading) return;
  checkReservedNames(reading, report);
  if (!reading.parses) return;
  const { compileProblems, runProblems } = reading.analysis();
  for (const problem of compileProblems) reportProblem(report.error, problem);
  for (const problem of runProblems)
    reportProblem(problem.code === 'script/bad-module' ? report.error : report.warning, problem);
}

/** A Lua 5.5 script. Its value is read-only; `apply` edits its text. */
export const lua: FormatWith<'counts' | 'symbols', LuaScript> = defineFormat({
  id: 'lua',
  title: 'Fighters Legacy AI script (Lua 5.5)',
  extensions: ['.lua'],
  syntax: { codec, read },
  check,
  symbols: ({ reading }: Subject<LuaScript, ScriptReading>) => reading?.analysis().symbols ?? [],
  counts: ({ value, reading }: Subject<LuaScript, ScriptReading>) => ({
    tokens: reading?.tokens.length ?? 0,
    globals: value.globals?.length ?? 0,
  }),
});
