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
import { reportFault } from './fault';
import { listedGlobals } from './listed-globals';
import { grammar, Kind } from './lua.generated';
import { syntaxFaults } from './syntax/faults';
import { UNCLOSED } from './syntax/token-faults';
import { tokensOf } from './tokens';

/** What the tokens of a script show. */
export type LuaScript = {
  /** The global functions and variables that it defines, in file order. */
  globals: string[];
};

export interface ScriptReading extends Reading {
  tree: Tree;
  tokens: readonly number[];
  /** Whether it has no syntax error. Otherwise its scopes are a guess, and no ground for a diagnostic. */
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
      'The script is compiled bytecode, which the game refuses to load.',
      {
        hint: 'Ship its source.',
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
  const faults = syntaxFaults(tree);
  for (const fault of faults) reportFault(context.report.error, fault);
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
    parses: faults.length === 0,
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
    const message = '"global" is a keyword in Lua 5.5, and only some builds of it still accept it as a name.';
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
  const { compileFaults, runFaults } = reading.analysis();
  for (const fault of compileFaults) reportFault(report.error, fault);
  for (const fault of runFaults) reportFault(fault.code === 'script/bad-module' ? report.error : report.warning, fault);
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
